"""A guard on a case is one more path, in every language that has one."""

import pytest

# With `%s` for the guard.
CASES = {
    "A.java": (
        "class A { int f(Object v) { return switch (v) { case Integer n%s -> 1; default -> 2; }; } }",
        " when n > 1",
    ),
    "case.cs": ("class A { void F(object v) { switch (v) { case int n%s: break; } } }", " when n > 1"),
    "arm.cs": ("class A { int F(object v) => v switch { int n%s => 1, _ => 2 }; }", " when n > 1"),
    "catch.cs": ("class A { void F() { try { G(); } catch (E e)%s { } } }", " when (e.Soft)"),
    "is.kt": ("fun f(v: Any) {\n  when (v) {\n    is A%s -> g()\n    else -> h()\n  }\n}\n", " if v.big"),
    "value.kt": ("fun f(v: K) {\n  when (v) {\n    K.A%s -> g()\n    else -> h()\n  }\n}\n", " if (big)"),
    "a.py": ("def f(v):\n    match v:\n        case int(n)%s:\n            pass\n", " if n > 1"),
    "a.rb": ("def f(v)\n  case v\n  in Integer%s then 1\n  end\nend\n", " unless v > 1"),
    "a.rs": ("fn f(v: i32) { match v { n%s => 1, _ => 2 }; }", " if n > 1"),
    "a.scala": ("def f(v: Int) = {\n  v match {\n    case n%s => 1\n  }\n}\n", " if n > 1"),
    "case.swift": ("func f<T>(v: T) where T: P {\n  switch v {\n  case let n%s: g()\n  }\n}\n", " where n > 1"),
    "for.swift": ("func f(v: [Int]) {\n  for n in v%s {\n    g()\n  }\n}\n", " where n > 1"),
    "a.dart": ("int f(v) {\n  when(v);\n  switch (v) {\n    case int n%s: return 1;\n  }\n}\n", " when n > 1"),
    "a.gd": ("func f(v):\n\tmatch v:\n\t\tvar n%s:\n\t\t\treturn 1\n", " when n > 1"),
    "a.erl": ("f(V) ->\n  case V of\n    N%s -> 1\n  end.\n", " when N > 1"),
    "a.fs": ("let f v =\n    match v with\n    | n%s -> 1\n    | _ -> 2\n", " when n > 1"),
    "a.ml": ("let f v =\n    match v with\n    | n%s -> 1\n    | _ -> 2\n", " when n > 1"),
}


@pytest.mark.parametrize("file", CASES)
def test_a_guard_is_one_path(file, read):
    source, guard = CASES[file]
    plain, guarded = (read(file, source % each) for each in ("", guard))
    assert not guarded.syntax_error
    assert [row[4] + 1 for row in plain.functions] == [guarded.functions[0][4]]


def test_two_cases_and_a_guard_make_four_paths(functions):
    arms = 'case Integer n when n > 100 -> "large"; case Integer n -> "small"; default -> "other";'
    source = f"class Sizes {{ String label(Object value) {{ return switch (value) {{ {arms} }}; }} }}"
    assert functions("Sizes.java", source)["Sizes.label"].complexity == 4
