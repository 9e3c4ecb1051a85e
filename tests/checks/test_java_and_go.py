"""The checks on routes, in a sound Spring and a sound Gin application, each with one mistake put in."""

import pytest

from tests.checks.examples import codebase
from vetrepo.checks import all_checks
from vetrepo.checks.check import Example
from vetrepo.checks.run import seen_by

STARTER = """<dependency><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-{}</artifactId></dependency>"""
SPRING = {
    "pom.xml": f"<project><dependencies>{STARTER.format('web')}{STARTER.format('security')}</dependencies></project>",
    "src/main/java/shop/Security.java": """package shop;
class Security {
  public static void main(String[] all) { SpringApplication.run(Security.class); }
  void rules(HttpSecurity http) {
    http.authorizeHttpRequests(it -> it.requestMatchers("/register").permitAll()
        .requestMatchers("/admin/**").hasRole("ADMIN").anyRequest().authenticated());
  }
}""",
    "src/main/java/shop/data/User.java": """package shop.data;
import jakarta.persistence.*;
@Entity public class User { @Id Long id; String email; @JsonIgnore String password; String role; }""",
    "src/main/java/shop/data/Order.java": """package shop.data;
import jakarta.persistence.*;
@Entity public class Order { @Id Long id; @ManyToOne User user; double price; }""",
    "src/main/java/shop/data/Users.java": """package shop.data;
import org.springframework.data.jpa.repository.JpaRepository;
public interface Users extends JpaRepository<User, Long> {}""",
    "src/main/java/shop/data/Orders.java": """package shop.data;
import org.springframework.data.jpa.repository.JpaRepository;
public interface Orders extends JpaRepository<Order, Long> {}""",
    "src/main/java/shop/Sales.java": "package shop;\ninterface Sales { void cancel(Long id, String who); }",
    "src/main/java/shop/SalesImpl.java": """package shop;
import shop.data.*;
class SalesImpl implements Sales {
  private Orders orders;
  public void cancel(Long id, String who) {
    Order order = orders.findById(id).orElseThrow();
    if (!order.getUser().getEmail().equals(who)) throw new IllegalStateException();
    orders.delete(order);
  }
}""",
    "src/main/java/shop/Shop.java": """package shop;
import java.security.Principal;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.web.bind.annotation.*;
import shop.data.*;
@RestController
class Shop {
  private Users users; private Orders orders; private Sales sales; private PasswordEncoder encoder;
  @PostMapping("/register")
  void register(@RequestBody SignUpRequest form) {
    users.save(User.builder().password(encoder.encode(form.password())).role("CUSTOMER").build());
  }
  @PostMapping("/orders")
  void buy(@RequestBody OrderRequest form) { Order order = new Order(); order.setPrice(9.5); orders.save(order); }
  @DeleteMapping("/orders/{id}")
  void cancel(@PathVariable Long id, Principal caller) { sales.cancel(id, caller.getName()); }
  @GetMapping("/admin/users")
  List<User> everyone() { return users.findAll(); }
}""",
}
GIN = {
    "go.mod": "module shop\nrequire (\n github.com/gin-gonic/gin v1.9.0\n gorm.io/gorm v1.25.0\n)",
    "main.go": """package main
import ("github.com/gin-gonic/gin"; "shop/orders")
func signedIn() gin.HandlerFunc {
  return func(c *gin.Context) {
    if c.GetHeader("Authorization") == "" { c.AbortWithStatus(401); return }
    c.Next()
  }
}
func main() {
  r, h := gin.Default(), &orders.Handler{}
  own := r.Group("/orders")
  own.Use(signedIn())
  own.PUT("/:id", h.Update)
  own.GET("", h.Search)
}""",
    "orders/order.go": """package orders
import "gorm.io/gorm"
type Order struct { gorm.Model; UserID uint; Note string; Paid bool }
type Change struct { Note string }
type Handler struct { db *gorm.DB }""",
    "orders/handler.go": """package orders
import "github.com/gin-gonic/gin"
func (h *Handler) Update(c *gin.Context) {
  var order Order
  h.db.Where("user_id = ?", c.MustGet("id")).First(&order, c.Param("id"))
  var change Change
  if err := c.ShouldBindJSON(&change); err != nil { return }
  h.db.Model(&order).Updates(change)
}
func (h *Handler) Search(c *gin.Context) {
  var found []Order
  h.db.Raw("SELECT * FROM orders WHERE user_id = ? AND note = ?", c.MustGet("id"), c.Query("q")).Scan(&found)
}""",
}
CHECKS = [it for it in all_checks().values() if it.in_java_and_go]


def found(folder, files):
    with codebase(folder, Example(files=files)) as code:
        return {check.name for check in CHECKS if seen_by(check, code)}


@pytest.mark.parametrize("files", [SPRING, GIN], ids=["spring", "gin"])
def test_nothing_is_found_in_a_sound_application(files, tmp_path):
    assert found(tmp_path, files) == set()


@pytest.mark.parametrize(
    ("files", "old", "new", "expected"),
    [
        (SPRING, '"CUSTOMER"', 'form.role() == null ? "ADMIN" : form.role()', "role-chosen-by-caller"),
        (SPRING, "!order.getUser().getEmail().equals(who)", "order == null", "no-ownership-check"),
        (SPRING, '.requestMatchers("/admin/**").hasRole("ADMIN")', "", "unguarded-admin-route"),
        (SPRING, 'hasRole("ADMIN")', "permitAll()", "open-routes"),
        (SPRING, "@JsonIgnore ", "", "private-data-returned"),
        (SPRING, "setPrice(9.5)", "setPrice(form.getPrice())", "price-from-client"),
        (SPRING, "encoder.encode(form.password())", "form.password()", "weak-password-storage"),
        (SPRING, 'form.password())).role("CUSTOMER")', '"letmein99")).role("ADMIN")', "built-in-account"),
        (GIN, '.Where("user_id = ?", c.MustGet("id"))', "", "no-ownership-check"),
        (GIN, "var change Change", "var change Order", "mass-assignment"),
        (GIN, 'note = ?", c.MustGet("id"), c.Query("q")', 'note = " + c.Query("q"), c.MustGet("id")', "sql-injection"),
    ],
    ids=lambda it: it if isinstance(it, str) and it in all_checks() else "",
)
def test_a_mistake_is_found(files, old, new, expected, tmp_path):
    changed = {path: text.replace(old, new) for path, text in files.items()}
    assert changed != files
    assert expected in found(tmp_path, changed)


def test_a_route_is_not_called_open_while_a_guard_that_we_could_not_place_may_cover_it(tmp_path):
    unguarded = {path: text.replace('.Where("user_id = ?", c.MustGet("id"))', "") for path, text in GIN.items()}
    unguarded["main.go"] = GIN["main.go"].replace("own.Use(signedIn())", "")
    assert "open-routes" in found(tmp_path / "open", unguarded)
    elsewhere = unguarded | {"main.go": GIN["main.go"].replace("own.Use(signedIn())", "wire(signedIn())")}
    assert "open-routes" not in found(tmp_path / "doubtful", elsewhere)


def test_a_role_is_followed_through_a_generated_mapper_on_a_route_that_a_constant_opens(tmp_path):
    shop, rules = "src/main/java/shop/Shop.java", "src/main/java/shop/Security.java"
    start = SPRING[shop].index("User.builder()")
    built = SPRING[shop][start : SPRING[shop].index(".build()", start) + len(".build()")]
    files = SPRING | {
        shop: SPRING[shop]
        .replace(built, "mapper.toEntity(form)")
        .replace("Sales sales;", "Sales sales; Forms mapper;"),
        rules: SPRING[rules].replace('"/register"', "Paths.OPEN"),
        "src/main/java/shop/Paths.java": 'package shop;\nclass Paths { static String[] OPEN = {"/", "/register"}; }',
        "src/main/java/shop/SignUpRequest.java": "package shop;\nclass SignUpRequest { String email; String role; }",
        "src/main/java/shop/Forms.java": """package shop;
import org.mapstruct.Mapper;
@Mapper interface Forms { shop.data.User toEntity(SignUpRequest form); }""",
    }
    assert "role-chosen-by-caller" in found(tmp_path, files)


def test_a_rule_on_a_method_that_names_the_caller_is_an_ownership_check(tmp_path):
    check, rule = "!order.getUser().getEmail().equals(who)", '@PreAuthorize("@orders.owns(#id, principal)") '
    files = {
        path: text.replace(check, "order == null").replace("public void cancel", f"{rule}public void cancel")
        for path, text in SPRING.items()
    }
    assert "no-ownership-check" not in found(tmp_path, files)
