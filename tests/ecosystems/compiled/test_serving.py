"""Which database a compiled application gets, what it is told, and that it then starts."""

import pytest

from tests.assessing import assess, build_of
from tests.ecosystems.compiled.registries import add_crate, cargo_settings
from tests.ecosystems.compiled.tools import tool_of
from tests.projects import write
from vetrepo.code.outline import environment_names
from vetrepo.ecosystems.java.settings import JvmSettings
from vetrepo.ecosystems.plan import Service
from vetrepo.records.running import Project
from vetrepo.settings import read_settings
from vetrepo.source import open_target

RESOURCES = "src/main/resources"
JPA, H2 = "org.springframework.boot:spring-boot-starter-data-jpa", "com.h2database:h2"
MYSQL, POSTGRESQL = "com.mysql:mysql-connector-j", "org.postgresql:postgresql"


@pytest.fixture
def jvm(tmp_path):
    def read(files, *dependencies):
        with open_target(
            write(tmp_path, {"Shop.java": "class Shop {}", **files}), settings=read_settings()
        ) as snapshot:
            settings = JvmSettings(snapshot, Project(path=".", ecosystem="java"), dependencies)
            name = settings.sql_server
            server = name and Service(name=name, title="", port=4000, databases=("shop",))
            return name, settings.stand_ins([name] if name else [], ()), settings.for_serving(server)

    return read


def test_an_embedded_database_needs_no_server_whatever_other_profiles_say(jvm):
    files = {f"{RESOURCES}/application-mysql.properties": "spring.datasource.url=jdbc:mysql://db/shop"}
    assert jvm(files, JPA, H2, MYSQL) == (None, {}, {})


@pytest.mark.parametrize("active, chosen", [("@profile@", "local"), ("${PROFILE}", "local"), ("${PROFILE:prod}", None)])
def test_a_profile_that_is_left_to_the_build_or_a_variable_is_the_developers_own(jvm, active, chosen):
    files = {
        f"{RESOURCES}/application.properties": f"spring.profiles.active={active}",
        f"{RESOURCES}/application-local.properties": "spring.jpa.show-sql=true",
    }
    assert jvm(files, JPA, H2)[2].get("SPRING_PROFILES_ACTIVE") == chosen


def test_hosted_servers_are_turned_to_loopback_and_what_is_unset_is_given(jvm):
    files = {
        f"{RESOURCES}/application.yml": "spring: {mail: {host: smtp.example.com}}\nserver: {port: 80}\ndays: ${DAYS:3}",
        f"{RESOURCES}/application-dev.yml": "spring.datasource.url: jdbc:postgresql://db.example.com/shop?ssl=true",
        "src/main/java/Jwt.java": 'class Jwt { @Value("${jwt.secret}") String key; @Value("${days}") int days; }',
    }
    server, given, serving = jvm(files, JPA, H2, MYSQL, POSTGRESQL)
    assert (server, list(given)) == ("postgresql", ["JWT_SECRET"])
    assert serving == {
        "SPRING_MAIL_HOST": "127.0.0.1",
        "SERVER_PORT": "8080",
        "SPRING_PROFILES_ACTIVE": "dev",
        "SPRING_DATASOURCE_URL": "jdbc:postgresql://127.0.0.1:4000/shop",
        "SPRING_DATASOURCE_USERNAME": "vetrepo",
        "SPRING_DATASOURCE_PASSWORD": "vetrepo",
        "SPRING_JPA_HIBERNATE_DDL_AUTO": "update",
    }


def test_tables_are_left_to_the_projects_own_migrations(jvm):
    server, _, serving = jvm({}, JPA, MYSQL, "org.flywaydb:flyway-core")
    assert (server, "SPRING_JPA_HIBERNATE_DDL_AUTO" in serving) == ("mysql", False)


@pytest.mark.parametrize(
    ("imported", "called_for", "expected"),
    [
        (["github.com/go-sql-driver/mysql"], ["redis"], ("mysql", "redis")),
        (["gorm.io/driver/postgres", "gorm.io/driver/sqlite"], [], ()),
        (["gorm.io/driver/postgres", "gorm.io/driver/mysql"], ["mysql"], ("mysql",)),
    ],
)
def test_a_go_server_gets_the_database_whose_driver_it_links(tmp_path, imported, called_for, expected):
    imports = "".join(f'import _ "{name}"\n' for name in imported)
    main = f'package main\n{imports}func main() {{ http.ListenAndServe(":8080", nil) }}\n'
    with tool_of(write(tmp_path, {"go.mod": "module shop\n", "main.go": main}), sandbox=False) as tool:
        assert tool.services(called_for) == expected


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.go", 'package a\ntype C struct { Key string `env:"KEY,required"` }\nvar dsn = getEnv("DSN", "NOT_THIS")'),
        ("a.rs", 'fn f() { env::var("DSN").expect("NOT_THIS"); dotenvy::var("KEY"); }'),
        ("A.java", 'class A { String a = System.getenv("DSN") + System.getenv("KEY") + f("NOT_THIS"); }'),
    ],
)
def test_the_variables_that_code_reads(path, code):
    assert environment_names(path, code) == {"DSN", "KEY"}


# As SQLx's macros do, its build asks the database.
BUILD = """fn main() {
    let url = std::env::var("DATABASE_URL").unwrap();
    let sql = "SELECT title FROM notes; SELECT checksum FROM _sqlx_migrations WHERE version = 2";
    let asked = std::process::Command::new("psql").args([&url, "-c", sql]).output().unwrap();
    assert!(asked.status.success() && String::from_utf8_lossy(&asked.stdout).ends_with("(1 row)\\n\\n"));
}"""
SERVER = """use std::io::{Read, Write};
macro_rules! query { () => { std::env::var("DATABASE_URL").unwrap() } }
fn main() {
    query!();
    for mut caller in std::net::TcpListener::bind("127.0.0.1:8080").unwrap().incoming().flatten() {
        let _ = (caller.read(&mut [0; 4096]), caller.write(b"HTTP/1.1 404 Not Found\\r\\n\\r\\n"));
    }
}"""


def test_a_rust_server_has_its_tables_before_it_is_compiled_and_then_starts(tmp_path, registry, monkeypatch):
    for name in ("axum", "sqlx", "postgres"):
        add_crate(registry, name, "1.0.0", "")
    monkeypatch.setenv("CARGO_HOME", str(write(tmp_path / "cargo", {"config.toml": cargo_settings(registry)})))
    files = {
        "Cargo.toml": '[package]\nname = "shop"\nedition = "2021"\n[dependencies]\naxum="1"\nsqlx="1"\npostgres="1"\n',
        "build.rs": BUILD,
        "src/main.rs": SERVER,
        "migrations/1_notes.sql": "CREATE TABLE notes (id int);",
        "migrations/2_title.sql": "ALTER TABLE notes ADD title text;",
    }
    start = build_of(assess(tmp_path / "shop", files)).start
    assert (start.status, "HTTP 404" in start.summary) == ("passes", True)
