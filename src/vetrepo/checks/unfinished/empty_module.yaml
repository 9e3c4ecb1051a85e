severity: low
is_finding: false
message: There is no code in {subject}.
reason: Empty scaffolding makes the project look larger than it is.
fix: Fill it in, or delete it.
applies_to: [application, program]
fires:
  - says: '`billing.py`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
      billing.py: '"""Billing."""'
silent:
  - like: 0
    files:
      billing.py: RATE = 1
