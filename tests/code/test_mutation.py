"""Statements, mutants, and edits that leave the behaviour alone."""

import ast
from textwrap import dedent

import pytest

from vetrepo.code.mutation import read_sources


def source_of(name, text):
    [source] = read_sources({name: dedent(text).lstrip("\n")}, timeout=60)
    return source


def changes(source):
    return [(source.text[each.start : each.end].decode(), each.replacement) for each in source.mutants]


def test_python_is_broken_in_ways_that_change_its_answer():
    source = source_of(
        "cart.py",
        """
        LIMIT = 2 + 3

        def add(cart, item, count):
            if not item:
                raise ValueError("é" if count > 1 else "no item")
            elif item in cart:
                return False
            cart.append(item)
            return item.price * count or None

        def name(item):
            return item.name
        """,
    )
    assert changes(source) == [
        ("not item", "item"),
        ('raise ValueError("é" if count > 1 else "no item")', "pass"),
        ("item in cart", "item not in cart"),
        ("False", "True"),
        ("cart.append(item)", "pass"),
        ("item.price * count or None", "item.price * count and None"),
        ("item.price * count", "item.price / count"),
        ("return item.name", "return None"),
    ]
    for mutant in source.mutants:
        ast.parse(source.broken(mutant))


def test_typescript_is_broken_in_ways_that_change_its_answer():
    source = source_of(
        "cart.ts",
        """
        export function add(cart: Item[], item: Item, count = 1 + 1): number {
          if (item.sold) throw new Error("sold " + item.name)
          cart.push(item)
          return count === 0 ? 0 : item.price + item.tax
        }
        export const name = (item: Item) => item.name
        """,
    )
    assert changes(source) == [
        ("item.sold", "!(item.sold)"),
        ('throw new Error("sold " + item.name)', ";"),
        ("cart.push(item)", ";"),
        ("count === 0", "count !== 0"),
        ("item.price + item.tax", "item.price - item.tax"),
        ("item.name", "null"),
    ]


def test_a_threshold_is_reversed_and_not_moved():
    source = source_of("heap.py", "def is_full(size, limit):\n    return size > limit * 2")
    assert changes(source) == [("size > limit * 2", "size <= limit * 2")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "quiet.py",
            """
            def work(job: Job | None, size):
                logger.debug("size %s", size + 1)
                if size > 100:
                    warnings.warn("large")
                if sys.version_info < (3, 9):
                    job.prepare()
                if TYPE_CHECKING:
                    reveal(job)
                assert size >= 0
                job.label = "job " + job.name
                job.size = size * 1
                job.close()

            class Job:
                def __repr__(self):
                    return self.a + self.b
            """,
        ),
        (
            "quiet.js",
            """
            function work(job, size) {
              console.log(size + 1);
              if (size > 100) { this.logger.warn("large"); }
              if (process.env.NODE_ENV !== "production") check(job);
              job.fast = typeof Symbol === "function";
              job.size = size + 0;
            }
            """,
        ),
    ],
)
def test_what_no_test_should_have_to_notice_is_left_alone(name, text):
    assert changes(source_of(name, text)) == []


@pytest.mark.parametrize(
    ("suffix", "plain", "polished"),
    [
        (
            "py",
            "def f(a, b):\n    if a < b: return g('x', a + b)\n\ndef h(a):\n    return a and 1\n",
            'def h(a):\n    """Doc."""\n    return (a and 1)  # why\n\n# Notes\n'
            'def f(\n  a,\n  b,\n):\n  if (  # small\n a<b):\n    return g("x", a+b,)\n',
        ),
        (
            "js",
            "const f = a => { if (a < 1) return g('x', a + 2) }\nfunction h(a) { return a && 1 }",
            "/** Doc. */\nfunction h(a) {\n  return (a && 1); // why\n}\nconst f = (a) => {\n  if (/* small */ a<1)\n"
            '    return g("x", a+2,);\n};',
        ),
    ],
)
def test_ranks_ignore_comments_formatting_order_and_the_files_name(suffix, plain, polished):
    before, after = source_of(f"a.{suffix}", plain), source_of(f"lib/z.{suffix}", polished)
    assert len({mutant.rank for mutant in before.mutants}) == 3
    assert {mutant.rank for mutant in before.mutants} == {mutant.rank for mutant in after.mutants}


def test_only_what_runs_is_a_statement():
    source = source_of(
        "shapes.py",
        '''
        """Shapes."""
        import math
        if TYPE_CHECKING:
            import decimal

        class Circle:
            radius: float

            @property
            def area(
                self,
            ):  # pragma: no cover
                return math.pi * self.radius**2
        ''',
    )
    assert [(each.line, each.last_line) for each in source.statements] == [(2, 2), (3, 3), (6, 6), (9, 12), (13, 13)]


def test_code_can_be_put_before_any_javascript_statement():
    source = source_of("a.js", '"use strict"\nconst f = (a) => (b) => a\nif (f) f(1)\nelse if (g) return')
    assert source.preceded(dict.fromkeys(source.statements, "M")).decode() == (
        '"use strict"\nM; const f = (a) => (M, (b) => (M, a))\nM; if (f) { M; f(1) }\nelse { M; if (g) { M; return } }'
    )


def test_files_that_do_not_parse_and_other_languages_are_left_out():
    texts = {"bad.py": "def f(:\n", "App.vue": "<script>f()</script>", "main.rb": "puts 1", "ok.py": "x = 1"}
    assert [source.path for source in read_sources(texts, timeout=60)] == ["ok.py"]
