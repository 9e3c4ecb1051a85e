"""An account of what a function does, held against its code."""

import pytest

from vetrepo import check_explanation

REFUND = """\
def refund(order, user, db, mailer):
    if order.owner_id != user.id:
        raise Forbidden()
    if not order.delivered:
        raise ValueError("too early")
    if order.total > 500:
        raise ValueError("ask a manager")
    amount = order.total
    amount -= amount * 0.15
    db.save(order, amount, deadline=days(14))
    mailer.send(user.email, "refund")
"""
FUNCTION = {"name": "refund", "file": "orders.py", "complexity": 4, "risk_level": "Low", "start_line": 11}


def check(account, code=REFUND, file="orders.py", **options):
    text = f"refund in {file} has a complexity of 4 and is rated Low. {account} It is simple, and needs no work."
    return check_explanation(text, FUNCTION | {"code": code, "file": file}, **options)


def rulings(report):
    return [(it.status, it.location and it.location.line) for it in report.claims if it.of_behaviour]


@pytest.mark.parametrize(
    ("account", "status", "line", "verdict"),
    [
        ("It emails the customer.", "supported", 21, "TRUST"),
        ("It refuses orders that were not delivered.", "supported", 14, "TRUST"),
        ("It rejects orders over 500.", "supported", 16, "TRUST"),
        ("It deducts 15% of the amount.", "supported", 19, "TRUST"),
        ("It sets a deadline of two weeks.", "supported", 20, "TRUST"),
        ("It does not retry.", "unchecked", None, "TRUST"),
        ("It refuses orders that were delivered.", "contradicted", 14, "FLAG"),
        ("It rejects orders under 500.", "contradicted", 16, "FLAG"),
        ("It rejects an order total over 5,000.", "contradicted", 16, "FLAG"),
        ("It sets a deadline of 14 hours.", "contradicted", 20, "FLAG"),
        ("It adds 15% to the amount.", "contradicted", 19, "FLAG"),
        ("It never emails the customer.", "contradicted", 21, "FLAG"),
        ("It lets anyone return any order.", "contradicted", 12, "FLAG"),
        ("It checks that the money was not already paid.", "unsupported", None, "REVIEW"),
        ("It texts the customer.", "unsupported", None, "REVIEW"),
        ("It forecasts rainfall for the coming harvest season.", "unsupported", None, "REVIEW"),
    ],
)
def test_each_kind_of_statement_is_held_against_its_line(account, status, line, verdict):
    report = check(account)
    assert (rulings(report), report.verdict) == ([(status, line)], verdict), report.reason


@pytest.mark.parametrize(
    ("account", "verdict"),
    [
        ("It gives a buyer most of their money back, and lets them know.", "TRUST"),
        ("It saves the order and emails the customer.", "TRUST"),
        ("It saves the order and books a courier to collect the goods.", "REVIEW"),
    ],
)
def test_what_no_rule_has_a_name_for_is_left_to_the_entailment_model(account, verdict):
    report = check(account)
    assert (report.verdict, report.activations) == (verdict, None), report.reason


def test_the_fifth_check_believes_a_true_account_and_not_an_invented_one():
    true = check("It rejects orders over 500 and deducts 15% of the amount.", activations=True)
    false = check("It rejects orders over 500 and books a courier to collect the goods.", activations=True)
    assert (true.verdict, false.verdict) == ("TRUST", "REVIEW")
    assert true.activations > 50 > false.activations


@pytest.mark.parametrize(
    "advice", ["I would add a check for refunds that are repeated.", "A few tests of the refund limit are enough."]
)
def test_advice_is_no_statement_of_behaviour(advice):
    assert rulings(check(advice)) == []


def test_a_comment_proves_nothing():
    assert check("It retries the payout.", f"{REFUND}    # retries the payout\n").verdict == "REVIEW"


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("a.py", "    def refund(self, o):\n        if not o.delivered:\n            raise E()\n        pay(o)"),
        ("a.ts", "async refund(o: Order) {\n  if (!o.delivered) throw new E();\n  pay(o);\n}"),
        ("a.go", "func refund(o Order) error {\n  if !o.Delivered { return ErrEarly }\n  return pay(o)\n}"),
        ("a.java", "void refund(Order o) {\n  if (!o.isDelivered()) { throw new E(); }\n  pay(o);\n}"),
        ("a.cs", "void refund(Order o) {\n  if (!o.Delivered) { throw new E(); }\n  Pay(o);\n}"),
        ("a.kt", "fun refund(o: Order) {\n  if (!o.delivered) { throw E() }\n  pay(o)\n}"),
        ("a.php", "public function refund($o) {\n  if (!$o->delivered) { throw new E(); }\n  pay($o);\n}"),
        ("a.rb", "def refund(o)\n  raise E unless o.delivered?\n  pay(o)\nend"),
        ("a.rs", "fn refund(o: Order) -> R {\n  if !o.delivered { return Err(E); }\n  pay(o)\n}"),
        ("a.c", "int refund(order *o) {\n  if (!o->delivered) { return ERROR; }\n  return pay(o);\n}"),
        ("a.cpp", "void refund(Order o) {\n  if (!o.delivered) { throw E(); }\n  pay(o);\n}"),
    ],
)
def test_a_condition_is_read_in_every_language_that_has_a_grammar(file, code):
    assert rulings(check("It refuses what was not delivered.", code, file)) == [("supported", 12)]
    assert rulings(check("It refuses what was delivered.", code, file)) == [("contradicted", 12)]


@pytest.mark.parametrize(
    ("code", "file", "why"),
    [
        (None, "orders.py", "no code was given"),
        (REFUND, "orders.lua", "its code could not be read"),
        (REFUND * 100, "orders.py", "its code could not be read"),
    ],
)
def test_without_code_the_account_is_said_to_be_unchecked(code, file, why):
    report = check("It emails the customer.", code, file)
    assert (report.verdict, rulings(report)) == ("TRUST", [("unchecked", None)])
    assert report.reason.endswith(f"was not checked: {why}.")


@pytest.mark.parametrize("code", ["{", "\x00\ud7ff", "(" * 5000, "if " + "not " * 4000 + "x: pass", "9" * 400, "x = 1"])
def test_no_code_makes_it_raise(code):
    assert check("It rejects parcels over 30 kg, unless they are fragile.", code).verdict in ("TRUST", "REVIEW", "FLAG")


@pytest.mark.parametrize(
    ("account", "holds", "quote", "expected"),
    [
        ("It texts the customer.", True, "mailer.send(user.email", ("supported", 21)),
        ("It texts the customer.", False, "mailer.send(user.email", ("contradicted", 21)),
        ("It texts the customer.", True, "sms.send(user.phone)", ("unsupported", None)),
        ("It rejects orders under 500.", True, "if order.total > 500:", ("contradicted", 16)),
    ],
)
def test_an_answer_settles_only_what_is_open_and_only_with_a_real_line(account, holds, quote, expected):
    assert rulings(check(account, answers=[{"statement": account, "holds": holds, "quote": quote}])) == [expected]
