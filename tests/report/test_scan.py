import csv
import io
import json
from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from vetrepo.records.code import Clone, CodeFile, CodeIndex, Duplication, Function, RiskLevel, Skipped, Span
from vetrepo.records.files import Role
from vetrepo.report.scan import as_csv, as_json, print_table

TOTAL = Function("total", "Cart.total", "cart.py", 3, 40, 12, 9, 35, 2, 3, 41.5, 53.1, RiskLevel.HIGH, Role.PRODUCT)
LONG_TEST = replace(TOTAL, qualified_name="test_all", risk_score=90.0, risk_level=RiskLevel.CRITICAL, role=Role.TEST)


def index_of(*functions, **more):
    files = (CodeFile("cart.py", "python", Role.PRODUCT, 50, 60.0, 9.3),)
    return CodeIndex(files, functions, (Skipped("a.min.js", "minified"),), {RiskLevel.HIGH: 1.0}, **more)


def table(index, top=None):
    console = Console(file=io.StringIO(), width=80)
    print_table(index, top, console)
    return console.file.getvalue()


@given(st.text(), st.booleans())
def test_json_holds_every_field_of_a_function_whatever_its_name(name, from_lizard):
    function = replace(TOTAL, name=name, qualified_name=name, file=f"{name}\udcff")
    if from_lizard:
        function = replace(function, cognitive_complexity=None, nesting=None)
    assert json.loads(as_json(index_of(function)))["functions"] == [asdict(function)]


def test_json_says_what_was_not_measured():
    project = json.loads(as_json(index_of()))["project"]
    assert project == {
        "nloc": 50,
        "risk_shares": {"High": 1.0},
        "left_out": [],
        "duplication": None,
        "import_cycles": None,
    }


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=SUM(A1)", "'=SUM(A1)"), ("\t+1", "'+1"), ("@x", "'@x"), ("a;-1", "a;'-1"), ('a,"b"\nc', 'a,"b" c')],
)
def test_a_spreadsheet_gets_text_and_never_a_formula(name, cell):
    [row] = csv.DictReader(io.StringIO(as_csv(index_of(replace(TOTAL, name=name)))))
    assert (row["name"], row["risk_level"], row["complexity"]) == (cell, "High", "12")


def test_the_table_starts_with_product_code_and_labels_the_rest():
    text = table(index_of(LONG_TEST, TOTAL))
    assert text.index("Cart.total") < text.index("test_all (test)")
    assert "cart.py:3" in text
    assert "Left out: minified (1)." in text


def test_risky_code_that_the_table_leaves_out_is_mentioned():
    text = table(index_of(LONG_TEST, TOTAL), top=1)
    assert "test_all" not in text
    assert "Also High or Critical: 1 in test code." in text


def test_a_terminal_gets_text_and_never_a_command():
    text = table(index_of(replace(TOTAL, qualified_name="[red]a\x1b[2J:smile:", file="[/b]\x1b]0;title\x07\udcff.py")))
    assert "[red]a:smile:" in text
    assert "[/b]\ufffd.py:3" in text


def test_a_deep_scan_shows_clones_and_cycles():
    duplication = Duplication(0.125, 16, (Clone(8, (Span("a.py", 1, 8), Span("b.py", 5, 12))),))
    text = table(index_of(TOTAL, duplication=duplication, import_cycles=(("a.py", "b.py"),)))
    assert (
        "Duplication: 12.5% of product lines.\n- 8 lines at a.py:1, b.py:5\nImport cycles: 1.\n- a.py, b.py\n" in text
    )
