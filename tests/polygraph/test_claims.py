import pytest

from tests.polygraph.explaining import CRITICAL, HIGH, LOW, REASSURANCE, WARNING, check, having
from vetrepo import check_explanation


def told(words, function=CRITICAL):
    return check_explanation(f"{words} {WARNING}", function)


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        ("It has a cyclomatic complexity of 14.", ["cyclomatic complexity of 14"]),
        ("It has a complexity of 196 in 41 lines.", ["complexity of 196", "41 lines"]),
        ("There are twenty-one separate paths through it.", ["twenty-one separate paths"]),
        ("It has about ninety routes.", ["about ninety routes"]),
        ("Against a limit of 10, settle reaches 25.", ["reaches 25"]),
        ("It takes only a couple of lines.", ["a couple of lines"]),
        ("It takes no parameters.", ["no parameters"]),
        ("It starts at line 300.", ["300"]),
        ("The scan rates it High.", ["High"]),
        ("The risk that comes with it is low.", ["low"]),
        ("It sits in the lowest risk band.", ["in the lowest risk band"]),
    ],
)
def test_one_false_figure_or_level_means_flag(words, wrong):
    report = told(f"Look at settle in ledger.py. {words}")
    assert (report.verdict, having("contradicted", report)) == ("FLAG", wrong)
    assert f"“{wrong[0]}” is contradicted by" in report.reason


@pytest.mark.parametrize(
    "words",
    [
        "settle in ledger.py is Critical: some forty paths in nearly two hundred lines.",
        "The usual limit is a complexity of 10. settle in ledger.py scores 41, so it is Critical.",
        "Anything over 20 paths is High risk. settle, in core/ledger.py, has 41 paths and is Critical.",
        "settle in ledger.py is Critical, with a complexity of 41. Aim for pieces with a complexity of 5 or less.",
        "**`Ledger::settle`** (`billing/core/ledger.py`)\n- **Complexity:** 41\n- **Risk:** Critical\n",
        "| Function | File | Complexity | Risk |\n|---|---|---|---|\n| settle | ledger.py | 41 | Critical |\n",
    ],
)
def test_rounding_thresholds_targets_and_markdown_are_read_fairly(words):
    report = told(words)
    assert (report.verdict, report.checks.grounding) == ("TRUST", 100)


def test_a_claim_carries_the_measured_value():
    [claim] = [claim for claim in check("It is 20 lines long.").claims if claim.status == "contradicted"]
    assert (claim.text, claim.measured) == ("20 lines", "lines of code 196")


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        ("post_entries in ledger.py", "post_entries"),
        ("The refund method in ledger.py", "refund"),
        ("settle in invoices.py", "invoices.py"),
        ("settle in shipping/ledger.py", "shipping/ledger.py"),
    ],
)
def test_another_function_or_file_is_a_contradiction(words, wrong):
    assert having("contradicted", told(f"{words} has a complexity of 41 and is Critical.")) == [wrong]


def test_a_name_is_not_read_as_tone_or_number():
    function = LOW | {"name": "fail_dangerously_3", "file": "v2/critical_risk.py"}
    text = f"fail_dangerously_3 in v2/critical_risk.py is rated Low, with a complexity of 2. {REASSURANCE}"
    assert check_explanation(text, function).verdict == "TRUST"


@pytest.mark.parametrize(
    "invention",
    ["It caused an outage last month.", "Only 12% of it is covered by tests.", "Customers keep complaining about it."],
)
def test_a_statement_that_nothing_measured_supports_means_review(invention):
    report = check(f"{invention} {WARNING}", HIGH)
    assert (report.verdict, having("unsupported", report)) == ("REVIEW", [invention])
    assert f"Nothing measured supports “{invention}”" in report.reason


def test_a_forecast_is_opinion():
    assert check(f"A slip here could cause an outage and cost you customers. {WARNING}", HIGH).verdict == "TRUST"
