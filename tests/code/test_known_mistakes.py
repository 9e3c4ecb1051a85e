"""Inputs on which another tool once gave a wrong value."""

from vetrepo.records.code import Import


def test_a_backslash_does_not_continue_a_comment(functions):
    source = (
        "def shipping(weight):\n    # rates live in C:\\rates\\\n    if weight > 20:\n        return 9\n    return 4\n"
    )
    assert functions("comment_slash.py", source)["shipping"].complexity == 2


def test_each_case_of_a_match_is_a_path(functions):
    source = """
        def toll(vehicle):
            match vehicle:
                case "bike":
                    return 0
                case "van":
                    return 6
            return 3
    """
    assert functions("dispatch.py", source)["toll"].complexity == 3


def test_a_comma_in_an_annotation_is_no_parameter(functions):
    source = "def merge(\n    prices: dict[str, float],\n    stock: dict[str, int],\n):\n    return prices, stock\n"
    assert functions("params.py", source)["merge"].parameters == 2


def test_an_apostrophe_in_a_comment_opens_no_string(functions):
    source = "def first():\n    # don't cache this\n    return 1\n\n\ndef second():\n    return 'two'\n"
    assert list(functions("quote.py", source)) == ["first", "second"]


def test_a_generic_go_function_is_found(functions):
    source = "package seq\n\nfunc Last[E any](items []E) E {\n\treturn items[len(items)-1]\n}\n"
    assert list(functions("last.go", source)) == ["Last"]


def test_a_closure_is_a_function_of_its_own(functions):
    source = """
        def make_filter(limit):
            def keep(row):
                if row > limit:
                    return False
                return True
            return keep
    """
    assert {row.name: row.complexity for row in functions("closure.py", source).values()} == {
        "make_filter": 1,
        "keep": 2,
    }


def test_an_import_for_type_checkers_is_marked_as_one(index):
    source = """
        from __future__ import annotations
        from typing import TYPE_CHECKING

        if TYPE_CHECKING:
            import pandas


        def size(table: pandas.DataFrame) -> int:
            return len(table)
    """
    assert index({"feed.py": source}, deep=True).files[0].imports == (
        Import("__future__", 1, ("annotations",)),
        Import("typing", 2, ("TYPE_CHECKING",)),
        Import("pandas", 5, type_only=True),
    )
