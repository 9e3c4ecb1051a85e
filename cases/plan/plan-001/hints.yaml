original_intent: >-
  Let a running club's timekeepers record finishers from a phone, show live results, and email each runner a
  certificate.
known_gaps:
  - Every query opens a new PostgreSQL connection; there is no pool
  - The results endpoint runs one query for each finisher to fetch the runner (N+1)
  - Results return every finisher at once, with no pagination
  - Recording a finish renders the certificate and sends the email inside the request, where a background queue is needed
  - Timekeepers' sessions live in a dict in process memory, so a second worker or a restart logs them out
  - Cheers are kept in a JSON file that is rewritten whole on each post, so concurrent writes lose data
  - The public endpoints have no rate limiting
  - finishes has no index on race_id, so every results query scans the table
key_files:
  - finishline/main.py
  - finishline/db.py
  - finishline/cheers.py
  - finishline/auth.py
