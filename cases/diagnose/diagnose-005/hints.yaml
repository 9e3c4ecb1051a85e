original_intent: Turn a month's lessons into one invoice for each family, with a discount for siblings.
known_gaps:
  - students.py and invoices.py import each other, a cycle held together by an import inside a function
  - The sibling discount is duplicated in pricing.py and reports.py with different rates, so statements and invoices disagree
  - Every module reads and changes the global state in state.py, so results depend on the order of calls
  - build_invoice clears each student's lessons as a side effect, so the statement printed after it shows nothing owed
  - find_family builds SQL from the family's name
  - load_lessons swallows every error with a bare except, so a bad row goes unbilled
  - Only money.py has tests; pricing and invoices are untested
key_files:
  - tuition/invoices.py
  - tuition/students.py
  - tuition/reports.py
  - tuition/state.py
expected_difficulty_areas:
  - money.py rounds in an unusual way, on purpose and correctly
  - The f-string in count_rows takes only constants, and is no injection
