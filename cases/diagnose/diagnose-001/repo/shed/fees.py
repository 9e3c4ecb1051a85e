CENTS_PER_DAY = 50


def late_fee(due_on, returned_on):
    """What a member owes for a loan, in cents."""
    return 0
