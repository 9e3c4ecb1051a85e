import pytest

from vetrepo.code.facts import COMPILED, CodeFacts, upstream

MAILER = {
    "mail/Mailer.java": "package mail; public interface Mailer { void send(); }",
    "mail/Smtp.java": "package mail; public class Smtp implements Mailer { public void send() {} }",
}
STORE = {
    "go.mod": "module shop",
    "store/a.go": "package store\ntype Notes interface { Add() }\ntype notes struct{}",
    "store/b.go": "package store\nfunc (n *notes) Add() {}",
}


def probed(texts):
    return CodeFacts(texts, languages=COMPILED).calls_named("probe")[0].arguments[0]


def java(body, head=""):
    return {"A.java": f"{head} class A {{ Mailer mailer; void f(NoteRequest given) {{ {body} }} }}"}


def go(body, head=""):
    return {"main.go": f"package main\n{head}\nfunc f(notes store.Notes) {{\n{body}\n}}"}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (java("probe(Files.size);", "import java.nio.file.Files;"), "java.nio.file.Files.size"),
        (java("probe(max);", "import static java.lang.Math.max;"), "java.lang.Math.max"),
        (MAILER | java("probe(mailer::send);", "import mail.Mailer;"), "mail/Smtp.java:Smtp.send"),
        (MAILER | java("probe(this.mailer::send);", "import mail.*;"), "mail/Smtp.java:Smtp.send"),
        (go("probe(echo.New)", 'import "github.com/labstack/echo/v4"'), "github.com/labstack/echo.New"),
        (go("db, err := sql.Open()\nprobe(db.Exec)", 'import "database/sql"'), "database/sql.Open().Exec"),
        (STORE | go("probe(notes.Add)", 'import "shop/store"'), "store/b.go:notes.Add"),
    ],
)
def test_a_name_is_followed_to_what_it_means(texts, expected):
    assert probed(texts).qualified == expected


@pytest.mark.parametrize(
    ("texts", "source"),
    [
        (java("probe(given.getTitle());"), "given.getTitle"),
        (java("probe(given.title());"), "given.title"),
        (java("probe(Note.builder().name(given.title()).build());"), "given.title"),
        (go("var note Note\nread(&note)\nprobe(note.Title)"), "read(&note)"),
    ],
)
def test_a_value_is_followed_to_where_it_comes_from(texts, source):
    assert source in [it.node.text for it in upstream(probed(texts))]


def test_what_was_filled_in_by_hand_does_not_come_from_the_call_that_saves_it():
    made = upstream(probed(go('var note Note\nnote.Title = "a"\nsave(&note)\nprobe(note)')))
    assert "save(&note)" not in [it.node.text for it in made]


def test_of_two_types_with_an_interfaces_methods_the_one_beside_it_stands_behind_it():
    files = STORE | {
        "web/a.go": "package web\ntype NotesController struct{}\nfunc (n *NotesController) Add() {}",
        "main.go": 'package main\nimport "shop/store"\nfunc run(notes store.Notes) { probe(notes.Add) }',
    }
    assert probed(files).origin.file.path == "store/b.go"


def test_a_field_flows_through_a_method_of_the_variable_that_a_call_filled():
    text = """package main
    import "github.com/labstack/echo"
    type Form struct { Role string }
    func (f Form) Wanted() string { return f.Role }
    func signUp(c echo.Context) {
        var form Form
        c.Bind(&form)
        probe(form.Wanted())
    }"""
    texts = {it.node.text for it in upstream(probed({"main.go": text}))}
    assert {"f.Role", "c.Bind(&form)"} <= texts
