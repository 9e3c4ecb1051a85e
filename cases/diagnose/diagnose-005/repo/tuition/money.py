def show(cents):
    """To the nearest five cents, as Swiss francs are paid."""
    return f"{round(cents / 5) * 5 / 100:.2f}"
