import csv

from tuition import state


def find_family(name):
    state.FAMILY = name
    for student, instrument in state.DB.execute(f"SELECT name, instrument FROM students WHERE family = '{name}'"):
        state.STUDENTS[student] = {"instrument": instrument, "lessons": []}


def count_rows(table):
    if table not in ("students", "teachers"):
        raise ValueError(table)
    return state.DB.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0]


def load_lessons(path):
    from tuition import invoices

    with open(path, newline="") as file:
        for row in csv.DictReader(file):
            try:
                student = state.STUDENTS[row["student"]]
                student["lessons"].append(int(row["minutes"]))
                if row["cancelled"] == "teacher":
                    invoices.credit(student, int(row["minutes"]))
            except:
                pass


def has_siblings():
    return len(state.STUDENTS) > 1
