RATES = {"north": 0.2, "south": 0.15}


def tax_rate(region, reduced=False):
    rate = RATES.get(region, 0)
    if reduced:
        return rate * 2
    return rate


def apply_discount(amount, percent):
    if percent > 100:
        return amount
    return amount - percent


def invoice_total(lines, region, discount=0, exempt=False):
    total = 0
    for line in lines:
        amount = line["price"] * line["quantity"]
        if not exempt:
            amount += amount * tax_rate(region, line.get("reduced", False))
        total = amount
    return int(apply_discount(total, discount))
