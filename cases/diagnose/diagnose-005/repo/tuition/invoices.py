from tuition import money, pricing, state, students


def credit(student, minutes):
    state.CREDIT += pricing.lesson_price(student, minutes)


def build_invoice():
    lines, total = [f"Invoice for the {state.FAMILY} family"], -state.CREDIT
    for name, student in state.STUDENTS.items():
        cents = sum(pricing.lesson_price(student, minutes) for minutes in student["lessons"])
        lines.append(f"{name}: {money.show(cents)}")
        total += cents
        student["lessons"] = []
    state.CREDIT = 0
    if students.has_siblings():
        lines.append("Sibling discount included")
    return "\n".join([*lines, f"Total: {money.show(total)}"])
