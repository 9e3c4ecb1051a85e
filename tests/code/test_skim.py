from pathlib import Path

import pytest

from vetrepo.code.languages.python import GRAMMAR
from vetrepo.code.measure import measure
from vetrepo.code.skim import skim

TRICKY = b'''"""A docstring with a bracket (
def test_in_prose(): assert x
"""
from . import (cart,  # it's a comment
    stock as s)
import typing, os.path as p
if typing.TYPE_CHECKING:
    from shop.types import *

@pytest.fixture(scope="module")
def test_client():
    import shop.app

@pytest.mark.usefixtures("db")
class TestCart:
    @pytest.mark.usefixtures("db")
    async def test_total(self, names=(
"a",
    )):
        r"Only a docstring."
        check(1 + \\
2)

    def test_nothing(self): assert True
    def test_should_add(self):
        def test_inner(): pass
        text = "assert # (" \\
            "b"

def check(value):
    assert "a" in value

if __name__ == "__main__":
    main()
'''
OURS = sorted(Path(__file__).parent.glob("*.py"))


def test_what_it_reads():
    marks = skim(TRICKY).marks
    assert (marks.test_cases, marks.asserting_test_cases, marks.is_entry_point) == (3, 1, True)
    assert marks.imports[-2:] == (("shop.types", 8, ("*",), False, True), ("shop.app", 12, (), True, False))


def test_it_agrees_with_the_grammar():
    for source in (TRICKY, b"", *map(Path.read_bytes, OURS)):
        skimmed, parsed = skim(source), measure(source, GRAMMAR, "py", deep=True, is_test=True)
        assert (skimmed.nloc, skimmed.marks) == (parsed.nloc, parsed.marks)


@pytest.mark.parametrize("source", [b"def test_a(:\n    assert b\n", b"from import x\n"])
def test_a_broken_file_is_left_to_the_grammar(source):
    assert skim(source) is None
