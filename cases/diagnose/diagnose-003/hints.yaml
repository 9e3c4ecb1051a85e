original_intent: A buffered file logger, with no dependencies, that never loses a message.
known_gaps:
  - flush swallows every exception and still clears the buffer, so messages are silently dropped
  - flush opens the log file and never closes it
  - Nothing flushes the buffer at exit, so the last messages are lost
  - There are no tests
key_files:
  - tinylog.py
  - README.md
