import lizard
import pytest

from vetrepo.code import language_of
from vetrepo.code.languages import LONG_TAIL, PARSED

BRACED = """
    for (;;) {
        /* if (a || b) */
        if (a && b && a) {
            run("if ?");
        } else if (a || b) {
            run();
        } else {
            run();
        }
    }
"""
BARE = BRACED.replace("(a && b && a)", "a && b && a").replace("if (a || b) {", "if a || b {")

# One function in every language: a loop around `if`, `else if` and `else`, with two runs of logical operators.
SAME_FUNCTION = {
    "c": ("a.c", "pick", f"int *pick(int a, int b) {{{BRACED}}}"),
    "cpp": ("a.cpp", "Cart.pick", f"int &Cart<T>::pick(int a, int b = 2) const {{{BRACED}}}"),
    "csharp": ("a.cs", "Cart.pick", f"class Cart {{ void pick(bool? a, params int[] b) {{{BRACED}}} }}"),
    "go": ("a.go", "Cart.pick", f"func (c *Cart[T]) pick(a, b bool) {{{BARE.replace('(;;) ', '')}}}\n"),
    "java": ("a.java", "Cart.pick", f"class Cart {{ void pick(List<? extends A> a, int... b) {{{BRACED}}} }}"),
    "javascript": ("a.js", "Cart.pick", f"class Cart {{ pick = (a, {{ b, c }}) => {{{BRACED}}} }}"),
    "kotlin": ("a.kt", "Cart.pick", f"class Cart {{ fun pick(a: A?, b: B) {{{BRACED.replace(';;', 'i in a')}}}\n}}\n"),
    "php": ("a.php", "Cart.pick", f"<?php class Cart {{ function pick(?int $a, $b) {{{BRACED}}} }}"),
    "rust": ("a.rs", "Cart.pick", f"impl<T> Cart<T> {{ fn pick(&self, b: B) {{{BARE.replace('for (;;)', 'loop')}}} }}"),
    "typescript": ("a.ts", "Cart.pick", f"abstract class Cart {{ pick<T>(a: Map<A, B>, b?: T) {{{BRACED}}} }}"),
    "python": (
        "a.py",
        "Cart.pick",
        """
        class Cart:
            async def pick(self, /, *, b):
                while True:
                    if a and b and a:
                        go("if or")
                    elif a or b:
                        go()
                    else:
                        go()
        """,
    ),
    "ruby": (
        "a.rb",
        "Cart.pick",
        """
        class Cart
          def self.pick(a, *b)
            while true
              if a && b && a
                go("if ?")
              elsif a or b
                go
              else
                go
              end
            end
          end
        end
        """,
    ),
}


@pytest.mark.parametrize("language", PARSED)
def test_the_same_function_gets_the_same_counts_in_every_language(language, read, functions):
    file, name, source = SAME_FUNCTION[language]
    assert language_of(file) == language
    assert not read(file, source, deep=True).syntax_error
    found = functions(file, source)
    assert list(found) == [name]
    row = found[name]
    assert (row.name, row.complexity, row.cognitive, row.nesting, row.parameters) == ("pick", 7, 7, 2, 2)


@pytest.mark.parametrize(
    ("file", "source", "complexity", "cognitive"),
    [
        ("a.py", "def f():\n  try: a\n  except A: b\n  except B: c\n  finally: d\n", 4, 2),
        ("a.py", "def f(): return [x for x in a if x]\n", 3, 2),
        ("a.py", "def f(): return lambda x: 1 if x else 2\n", 2, 2),
        ("a.py", "def f():\n  if a: b\n  else:\n    if c: d\n", 3, 4),
        ("a.py", "def f(): return a and b or c and d\n", 4, 3),
        ("a.js", "function f(a = 1) { return a?.b ?? c }", 3, 0),
        ("a.js", "function f() { switch (a) { case 1: case 2: break; default: } }", 3, 1),
        ("a.java", "class A { void f() { x: for (;;) { for (;;) { if (a) { continue x; } } } } }", 4, 7),
        ("a.java", "class A { void f() { run(() -> { if (a) b(); }); } }", 2, 2),
        ("a.go", "func f() { select { case <-a: case <-b: default: } }\n", 3, 1),
        ("a.rs", "fn f() { match a? { 1 => b, /* */ 2 if c => d, _ => e } }", 5, 1),
        ("a.kt", "fun f() = when (a) {\n 1, 2 -> b ?: c\n else -> d\n}\n", 3, 1),
        ("a.cs", "class A { int f() => a switch { 1 => 2, 3 => 4, _ => 5 }; }", 3, 1),
        ("a.php", "<?php function f() { return function () { return $a ? 1 : 2; }; }", 2, 2),
        ("a.rb", "def f\n  a.each { |x| y unless x.nil? }\nend\n", 2, 2),
        ("a.rb", "it 'adds' do\n  go if a\nend\n", 2, 1),
        ("a.c", "void f(void) {\n#if A || B\n  goto out;\n#endif\n}", 2, 1),
    ],
)
def test_counting_rules(file, source, complexity, cognitive, functions):
    [row] = functions(file, source).values()
    assert (row.complexity, row.cognitive) == (complexity, cognitive)


def test_lines_are_a_functions_own_code(functions):
    source = '''
        @cached
        def outer():
            """Prose.

            More prose.
            """
            text = """a
            b"""

            def inner():  # a remark
                return 1
                # a trailing remark

            return inner
    '''
    assert [(row.start, row.end, row.nloc) for row in functions("a.py", source).values()] == [(2, 14, 5), (10, 11, 2)]


def test_comments_change_no_figure_of_a_function(functions):
    plain = functions("a.js", "function f(a) {\n  return a ? 1 : 2\n}")["f"]
    explained = functions("a.js", "function f(a) {\n  // if a, one\n  return a ? 1 : 2 /* or two */\n}")["f"]
    assert explained._replace(end=plain.end) == plain


@pytest.mark.parametrize(
    ("file", "source", "names"),
    [
        (
            "a.jsx",
            """
            const Cart = memo(() => <b onClick={function () {}} />)
            exports.total = async function () { items.map(x => x) }
            app.get('/cart', (request) => {})
            const shop = { open() {}, 'close': () => {} }
            """,
            ["Cart", "Cart.(anonymous)", "total", "total.map() callback", "get('/cart') callback", "open", "close"],
        ),
        ("a.tsx", "const A = <T,>(p: P<T>) => <div>{p.x}</div>\nfunction overload(a: 1): void", ["A"]),
        ("a.js", "// @flow\nfunction typed(a: number): string { return '' }", ["typed"]),
        (
            "A.java",
            "class A { class B { B() { new C() { void run() {} }; } } interface I { void no(); } }",
            ["A.B.B", "A.B.B.run"],
        ),
        (
            "a.h",
            "namespace n {\nclass API A {\n A() = default;\n"
            " ~A() {}\n operator bool() {}\n void f() LOCKS_EXCLUDED(m) {}\n};\n}",
            ["n.A.~A", "n.A.operator bool", "n.A.f"],
        ),
        ("a.c", "int (*chooser(int a))(void) { return 0; }", ["chooser"]),
        (
            "a.cs",
            "class A {\nint P { get { return 1; } set; }\n"
            "#if X\nvoid f() {}\n#else\nvoid g() { int L() => 1; }\n#endif\n}\n",
            ["A.P.get", "A.f", "A.g", "A.g.L"],
        ),
        (
            "a.kt",
            "class A {\n init { }\n val p: Int\n  get() = 1\n fun `adds up`() { }\n}\n",
            ["A.init", "A.p.get", "A.adds up"],
        ),
        ("a.kt", "class A\ninternal constructor(\n  val b: B = B(),\n) : C {\n  fun f() { }\n}\n", ["A.f"]),
        ("a.rb", "describe A do\n  it 'adds' do\n  end\nend\n", ["it 'adds'"]),
        ("a.php", "<b>html</b><?php Route::get('/', function () {});", ["(anonymous)"]),
    ],
)
def test_names(file, source, names, functions):
    assert list(functions(file, source)) == names


def test_a_conditional_that_cuts_through_a_statement_does_not_swallow_the_file(functions):
    source = """
        int first(int a) {
        #ifdef WINDOWS
          if (a) {
        #else /* anything
                 else */
          if (!a) {
        #endif
            return 1;
          }
        }
        int second(void) { return 2; }
    """
    assert [(row.name, row.start, row.end) for row in functions("a.c", source).values()] == [
        ("first", 1, 10),
        ("second", 11, 11),
    ]


def test_lizard_reads_the_long_tail(functions):
    source = "func pick(a: Int, b: Int) -> Int {\n  // if\n  if a > b { return a }\n  return b\n}\n"
    row = functions("a.swift", source)["pick"]
    assert (row.start, row.end, row.complexity, row.nloc, row.parameters, row.cognitive) == (1, 5, 2, 4, 2, None)
    assert row.index == functions("a.swift", source.replace("// if", ""))["pick"].index


@pytest.mark.parametrize("suffix", " ".join(LONG_TAIL.values()).split())
def test_lizard_knows_each_suffix_left_to_it(suffix, read):
    assert lizard.get_reader_for(f"a.{suffix}")
    assert read(f"a.{suffix}", "x\n").functions == []


def test_a_suffix_is_known_in_any_letter_case():
    paths = ["A.PY", "x/index.Html", "README", "notes.md", "py", "a.py/Makefile", ".r"]
    assert [language_of(path) for path in paths] == ["python", "html", None, None, None, None, None]
