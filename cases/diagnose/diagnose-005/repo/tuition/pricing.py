from tuition import students

CENTS_PER_MINUTE = {"piano": 100, "violin": 100, "voice": 90}


def lesson_price(student, minutes):
    price = CENTS_PER_MINUTE[student["instrument"]] * minutes
    return price * 0.9 if students.has_siblings() else price
