from splitbill.ledger import Expense, Payment, balances, settle
from splitbill.shares import divide

__all__ = ["Expense", "Payment", "balances", "divide", "settle"]
