def divide(cents, weights):
    """Share `cents` by weight. Spare cents go to those who lost most by rounding."""
    if cents < 0:
        raise ValueError("an amount cannot be negative")
    if not weights or min(weights.values()) <= 0:
        raise ValueError("every weight must be above zero")
    total = sum(weights.values())
    shares = {name: cents * weight // total for name, weight in weights.items()}
    by_loss = sorted(weights, key=lambda name: (-(cents * weights[name] % total), name))
    for name in by_loss[: cents - sum(shares.values())]:
        shares[name] += 1
    return shares
