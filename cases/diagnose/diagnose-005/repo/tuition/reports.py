from tuition import money, state
from tuition.pricing import CENTS_PER_MINUTE


def statement():
    total = 0
    for student in state.STUDENTS.values():
        for minutes in student["lessons"]:
            price = CENTS_PER_MINUTE[student["instrument"]] * minutes
            total += price * 0.95 if len(state.STUDENTS) > 1 else price
    return f"{state.FAMILY}: {money.show(total - state.CREDIT)} owed"
