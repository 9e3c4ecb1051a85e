severity: low
is_finding: false
message: Work on {detail} stopped at the commit “{subject}”.
reason: It was left unfinished, and nobody has touched it since.
fix: Finish it, or revert it.
fires:
  - says: '`sync.py`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
      sync.py: X = 1
    log:
      - [WIP sync, sync.py]
      - [Fix home, app.py]
silent:
  - edit: {WIP: Finish}
