import pytest

from vetrepo.code.facts import Call, catches_around, conditions, flow_to, is_discarded, loop_around


def flow(value):
    return flow_to(value, lambda it: it.matches("source"), lambda it: isinstance(it, Call) and it.name == "clean")


@pytest.mark.parametrize(
    ("path", "code", "arrives"),
    [
        ("a.py", "a = source.get('a')\nb = a.strip()\nprobe(f'{b}')", True),
        ("a.py", "a = source\na = 'fixed'\nprobe(a)", False),
        ("a.py", "a = 'fixed'\nif c:\n    a = source\nprobe(a)", True),
        ("a.py", "a = source\na = clean(a)\nprobe(a)", False),
        ("a.py", "def run(it): probe(it)\ndef view(): run(it=source)\nrun('a')", True),
        ("a.py", "def run(*all): probe(all)\nrun(1, source)", True),
        ("a.py", "def wrap(it): return [it]\nwrap(source)\nprobe(wrap('a'))", False),
        ("a.py", "def wrap(it): return [it]\nwrap('a')\nprobe(wrap(source))", True),
        ("a.py", "def drop(it): return 1\nprobe(drop(source))", False),
        ("a.py", "all = []\nfor it in source:\n    all.append(it)\nprobe(','.join(all))", True),
        ("a.py", "probe(ALLOWED[source])", False),
        ("a.py", "probe('a' if source else 'b')", False),
        ("a.py", "class A:\n  def __init__(self, x): self.x = x\n  def f(self): probe(self.x)\nA(source)\nA(1)", True),
        ("a.py", "class B:\n  name: str = ''\ndef f(body: B): probe(body.name)\nf(source)", True),
        ("a.ts", "class B { name: string }\nfunction f(body: B) { probe(body.name) }\nf(source)", True),
        ("a.js", "const {a: {b = 1}} = source; probe(b)", True),
        ("a.js", "function f({a, b}) { probe(a) } f({a: 1, b: source}); f({a: 2})", False),
        ("a.js", "function f({a, b}) { probe(b) } f({a: 1, b: source}); f({a: 2})", True),
        ("a.js", "source.forEach(it => probe(it))", True),
        ("a.js", "probe(source === 'a')", False),
        ("a.js", "function f(x) { return f(x) + x } probe(f(source))", True),
    ],
)
def test_a_source_reaches_a_value(probed, path, code, arrives):
    assert bool(flow(probed({path: code}))) is arrives


def test_a_flow_names_the_calls_on_its_way(probed):
    found = flow(probed({"a.py": "def tidy(it): return it.strip()\nprobe(str(tidy(source)))"}))
    assert [call.name for call in found.calls] == ["strip", "tidy", "str"]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.py", "def f():\n  if not a or b: return\n  if d: pass\n  if e: pass\n  elif c: probe(1)"),
        ("a.js", "function f() { if (!a || b) throw x; if (d) {} if (e) {} else c && probe(1) }"),
    ],
)
def test_conditions(probed, path, code):
    known = {it.test.text: it.holds for it in conditions(probed({path: code}))}
    assert known == {"a": True, "b": False, "c": True, "e": False}


def test_the_context_of_a_call(read):
    facts = read(
        {
            "a.py": """
                async def f():
                    for it in once():
                        try:
                            await tried()
                        except (A, B) as error:
                            kept = handling()
                        def later(): deferred()
                    [listed(it) for it in y]
                """,
            "a.ts": "try { all.forEach(async it => { await (mapped<T>(it)) }) } catch { }",
        }
    )
    calls = {call.name: call for call in facts.all(Call)}
    having = lambda test: {name for name, call in calls.items() if test(call)}  # noqa: E731
    assert having(loop_around) == {"tried", "handling", "listed", "mapped"}
    assert having(catches_around) == {"tried", "forEach", "mapped"}
    assert having(lambda call: call.is_awaited) == {"tried", "mapped"}
    assert having(is_discarded) == {"tried", "deferred", "forEach", "mapped"}
    assert [kind.text for kind in catches_around(calls["tried"])[0].types] == ["A", "B"]
