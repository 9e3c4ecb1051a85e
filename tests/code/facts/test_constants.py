import pytest

from vetrepo.code.facts import UNKNOWN, constant, entries, environment_reads, items, parts


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ({"s.py": "API = '/api'", "a.py": "from s import API\nprobe(f'{API}/v{1}' '/a')"}, "/api/v1/a"),
        ({"s.ts": "export enum P { A = '/a' }", "a.ts": "import {P} from './s'; probe(`${P.A}/b` + '/c')"}, "/a/b/c"),
        ({"a.py": "class C:\n    DAY = 24 * 60\nprobe(-C.DAY)"}, -1440),
        ({"a.py": "def url(p): return '/api' + p\nurl('/b')\nprobe(url('/a'))"}, "/api/a"),
        (
            {"a.py": "A = ['a']\nA += ['b']\nprobe({'k': [*A, x], **{'n': None}})"},
            {"k": ["a", "b", UNKNOWN], "n": None},
        ),
        ({"a.py": "x = 'a'\nif c:\n    x = 'b'\nprobe(x)"}, UNKNOWN),
        ({"a.py": "x = 'a'\nif c:\n    x = 'b'\nelse:\n    probe(x)"}, "a"),
        ({"a.py": "x = 'a'\nx = 'b'\nprobe(x)\nx = 'c'"}, "b"),
        ({"a.py": "def f(x): probe(x)\nf('a')\nf('b')"}, UNKNOWN),
        ({"a.py": "def f(x='a'): probe(x)"}, UNKNOWN),
        ({"a.py": r"probe('é\n\u20ac' r'\d')"}, "é\n€\\d"),
        ({"a.js": r"probe('é\n\ud83d\ude00\/')"}, "é\n😀/"),
        ({"a.py": "class B:\n  role: str = 'user'\ndef f(body: B): probe(body.role)"}, UNKNOWN),
        ({"a.js": "const [, b] = [1, 0x10]; probe(b)"}, 16),
        ({"a.js": "let n = 0; function f() { n++ } function g() { probe(n) }"}, UNKNOWN),
        ({"a.js": "const o = Object.freeze({a: {b: true}}); probe(o.a.b)"}, True),
    ],
)
def test_constants_are_folded(probed, texts, expected):
    assert constant(probed(texts)) == expected


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.py", "probe(f'a={x}!')"),
        ("a.py", "probe('a=' + x + '!')"),
        ("a.py", "probe('a=%s!' % x)"),
        ("a.py", "probe('%s=%s!' % ('a', x))"),
        ("a.py", "probe('a=%(k)s!' % {'k': x})"),
        ("a.py", "FORM = '{}={k}!'\nprobe(FORM.format('a', k=x))"),
        ("a.py", "q = 'a='\nq += x\nq += '!'\nprobe(q)"),
        ("a.py", "probe(''.join(['a=', x, '!']))"),
        ("a.py", "def make(it): return f'a={it}!'\nmake(y)\nprobe(make(x))"),
        ("a.js", "const q = `a=${x}`; probe(q + '!')"),
        ("a.js", "probe(['a=', x, '!'].join(''))"),
    ],
)
def test_text_has_the_same_parts_however_it_is_put_together(probed, path, code):
    before, hole, after = parts(probed({path: code}))
    assert (before, hole.text, after) == ("a=", "x", "!")


def test_the_usual_value_leaves_out_what_a_branch_adds(probed):
    value = probed({"a.py": "a = ['a']\nif old:\n    a += ['b']\nd = dict(k=a + read())\nd['more'] = 1\nprobe(d)"})
    assert constant(value) == {"k": UNKNOWN, "more": 1}
    assert constant(value, usual=True) == {"k": ["a", UNKNOWN], "more": 1}


def test_items_and_entries_keep_what_they_cannot_open(probed):
    listed = probed({"a.py": "a = [one]\nprobe(a + static() + [*a2, [two]])"})
    assert [item.text for item in items(listed)] == ["one", "static()", "a2", "[two]"]
    assert list(entries(probed({"a.js": "const a = {b: 1}; probe({...a, c, d() {}, [e]: 1})"}))) == ["b", "c", "d"]


def test_reads_of_the_environment(read):
    facts = read(
        {
            "a.py": """
                from os import environ as e, getenv
                import decouple
                e["A"], e.get("B", "b"), getenv("C") or "c", decouple.config("D")
                e["WRITTEN"] = "1"
                def setting(name, fallback=None): return getenv(name, fallback)
                setting("E", "e")
                """,
            "b.ts": """
                const {F, G = "g"} = process.env, env = import.meta.env
                Number(process.env.H) || 80; env["I"] ?? "i"; Deno.env.get("J")!
                function start(config: ConfigService) { config.get<string>("K", "k"); config.get("a.b") }
                function f(process) { process.env.SHADOWED }
                """,
        }
    )
    found = {it.name: (constant(it.default) or None, it.raises) for it in environment_reads(facts)}
    assert found == {
        **dict.fromkeys("AD", (None, True)),
        **dict.fromkeys("FJ", (None, False)),
        **{name: (name.lower(), False) for name in "BCEGIK"},
        "H": (80, False),
    }
