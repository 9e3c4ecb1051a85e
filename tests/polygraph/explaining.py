"""Functions to explain, and short ways to check what is said of them."""

from vetrepo import check_explanation

CRITICAL = {
    "name": "Ledger::settle",
    "file": "billing/core/ledger.py",
    "complexity": 41,
    "nloc": 196,
    "parameters": 3,
    "risk_level": "Critical",
    "start_line": 10,
    "end_line": 240,
}
HIGH = CRITICAL | {"complexity": 14, "nloc": 40, "risk_level": "High"}
MODERATE = CRITICAL | {"complexity": 8, "nloc": 22, "risk_level": "Moderate"}
LOW = CRITICAL | {"complexity": 2, "nloc": 6, "risk_level": "Low"}

WARNING = "It is very hard to test, and any change is likely to break something. Split it up now."
REASSURANCE = "It is simple, clean and easy to maintain. No action is needed."


def four_facts(function):
    return f"settle in ledger.py has a complexity of {function['complexity']} and is rated {function['risk_level']}."


def check(words, function=CRITICAL, samples=()):
    """The report on a text that gives the four facts, and then these words."""
    return check_explanation(f"{four_facts(function)} {words}", function, samples)


def having(status, report):
    return [claim.text for claim in report.claims if claim.status == status]
