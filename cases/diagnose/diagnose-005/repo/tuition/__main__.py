import sys

from tuition import invoices, reports, state, students

path, family, *actions = sys.argv[1:]
students.find_family(family)
students.load_lessons(path)
for action in actions:
    print(invoices.build_invoice() if action == "invoice" else reports.statement())
print(f"{len(state.STUDENTS)} of {students.count_rows('students')} students", file=sys.stderr)
