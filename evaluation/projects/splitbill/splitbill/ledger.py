from collections import Counter
from typing import NamedTuple

from splitbill.shares import divide


class Expense(NamedTuple):
    payer: str
    cents: int
    weights: dict


class Payment(NamedTuple):
    sender: str
    receiver: str
    cents: int


def balances(expenses):
    """What each person is owed. Those who are even are left out."""
    owed = Counter()
    for expense in expenses:
        owed[expense.payer] += expense.cents
        owed.subtract(divide(expense.cents, expense.weights))
    return {name: cents for name, cents in owed.items() if cents != 0}


def settle(owed):
    """Payments that make everyone even, the largest debt first."""
    if sum(owed.values()) != 0:
        raise ValueError("the balances do not add up to zero")
    left = dict(sorted(owed.items()))
    payments = []
    while any(left.values()):
        sender, receiver = min(left, key=left.get), max(left, key=left.get)
        cents = min(-left[sender], left[receiver])
        payments.append(Payment(sender, receiver, cents))
        left[sender] += cents
        left[receiver] -= cents
    return payments
