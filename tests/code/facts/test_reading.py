import random
from pathlib import Path

import pytest

from vetrepo.code.facts import Call, Class, CodeFacts, Element, Function, conditions, constant, parts, string, upstream

PYTHON = '''
@register("é")
class User(Base, table=True):
    """A user."""
    name: str = Field(unique=True)
    age: int
    @app.get("/")
    async def show(self, a, b: int = 1, *rest, c, **more):  # note
        """Show."""
        return a
'''
TYPESCRIPT = """
@Controller("users")
export class Users extends Base<T> implements I {
  @Column({unique: true}) name?: string = "a"
  constructor(@Inject(X) private readonly x: X) { super() }
  // note
  @Get(":id") @UseGuards(G)
  async show(@Param("id") id: string, {a}: O = {}, ...rest) { switch (id) { case "a": go(); break; default: stop() } }
}
export const list = wrap(async (req) => 1), page = () => <Route path="/a" exact {...more}><b>Hi</b></Route>
export default function () {}
"""


def test_python_definitions(read):
    file = read({"a.py": PYTHON}).files["a.py"]
    [user] = file.all(Class)
    assert (user.line, string(user.decorators[0].argument(0)), constant(user.keywords["table"])) == (3, "é", True)
    assert {name: field.annotation.text for name, field in user.fields.items()} == {"name": "str", "age": "int"}
    assert constant(user.fields["name"].value.option("unique")) is True
    show = user.methods["show"]
    assert (show.label, show.is_async, show.line, show.end_line, len(show.body.statements)) == (
        "User.show",
        True,
        8,
        10,
        1,
    )
    assert [(it.name, it.position) for it in show.parameters] == [
        ("a", 0),
        ("b", 1),
        ("rest", 2),
        ("c", None),
        ("more", None),
    ]
    assert [len(it.uses) for it in show.parameters[:2]] == [1, 0]
    assert show.decorators[0].parent is show
    assert [it.text for it in file.comments] == ['"""A user."""', "# note", '"""Show."""']


def test_typescript_definitions(read):
    file = read({"a.tsx": TYPESCRIPT}).files["a.tsx"]
    assert list(file.exports) == ["Users", "list", "page", "default"]
    users = file.exports["Users"]
    assert ([it.name for it in users.decorators], [it.owner.text for it in users.bases]) == (["Controller"], ["Base"])
    assert {name: it.decorators[0].name for name, it in users.fields.items()} == {"name": "Column", "x": "Inject"}
    show = users.methods["show"]
    assert [it.name for it in show.decorators] == ["Get", "UseGuards"]
    assert [(it.name, len(it.decorators), it.is_rest) for it in show.parameters] == [
        ("id", 1, False),
        ("", 0, False),
        ("rest", 0, True),
    ]
    assert [len(conditions(call)) for call in show.body.find(Call)] == [1, 0]
    assert [it.name for it in file.all(Function)][-3:] == ["list", "page", "default"]
    route = file.all(Element)[-1]
    assert (route.tag.text, list(route.attributes), route.content[0].content[0].value) == (
        "Route",
        ["path", "exact", "**"],
        "Hi",
    )


def test_a_script_keeps_its_lines(read):
    facts = read({"a.svelte": "<p>go()</p>\n\n<script lang='ts'>\ngo(a as B)\n</script>"})
    assert [call.line for call in facts.calls("go")] == [4]


def ask_everything(facts):
    for call in facts.all(Call):
        _ = call.qualified, call.target, conditions(call)
        for argument in call.arguments:
            _ = constant(argument), parts(argument), list(upstream(argument))


@pytest.mark.parametrize("path", ["a.py", "a.ts"])
@pytest.mark.parametrize(
    "code",
    [
        "x = " + "(" * 5000 + "1" + ")" * 5000,
        "x = a" + ".b()" * 3000,
        "x = " + " + ".join(["'a'"] * 5000),
        "x = " + "[" * 3000,
        "a0 = 'a'\n" + "".join(f"a{n + 1} = a{n} + a{n}\n" for n in range(500)) + "x = a500",
        "a0 = b\n" + "".join(f"a{n + 1} = a{n}.b()\n" for n in range(2000)) + "x = a2000",
        "x = 9 ** 9 ** 9 * " + "9" * 5000,
    ],
    ids=["brackets", "chain", "sum", "open", "doubling", "aliases", "number"],
)
def test_extreme_code_is_survived(path, code):
    facts = CodeFacts({path: f"first()\n{code}\nprobe(x)\n"})
    assert facts.calls("first")
    ask_everything(facts)


def test_a_file_that_takes_too_long_to_parse_is_named(monkeypatch):
    monkeypatch.setattr("vetrepo.code.facts.project._PATIENCE", 0)
    assert CodeFacts({"a.py": "go()"}).unread == ["a.py"]


def test_damaged_code_is_survived():
    chance = random.Random(1)
    samples = {"a.py": PYTHON + Path(__file__).read_text(encoding="utf-8")[-1500:], "a.tsx": TYPESCRIPT}
    for _ in range(150):
        texts = dict(samples)
        for path in [*texts] * 3:
            start = chance.randrange(len(texts[path]))
            texts[path] = texts[path][:start] + texts[path][start + chance.randrange(12) :]
        facts = CodeFacts(texts)
        assert not facts.unread
        ask_everything(facts)
