original_intent: >-
  Replace the paper ledger of a neighbourhood tool library: members borrow and return tools, get a reminder before a
  loan is due, and pay a small fee when they are late.
known_gaps:
  - reminders.py is written but never imported or scheduled, so no member ever gets a reminder
  - late_fee in fees.py is a stub that always returns 0, so late returns are free
  - The waitlist endpoint only answers 501 Not Implemented
  - Only the catalogue has tests; borrowing and returning in loans.py are untested
  - SMTP_HOST, SMTP_PASSWORD and SHED_DATABASE are read from the environment but documented nowhere
  - No route has authentication, so anyone can add tools or borrow in another member's name
  - return_tool never marks the tool available again, so each tool can be borrowed only once
key_files:
  - shed/loans.py
  - shed/reminders.py
  - shed/fees.py
expected_difficulty_areas:
  - Seeing that the reminder code looks finished but nothing calls it
  - Following the available flag from borrow to return
