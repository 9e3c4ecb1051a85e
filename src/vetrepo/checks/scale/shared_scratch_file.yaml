severity: medium
applies_to: [application]
message: In {within}, every request writes to the same temporary file, `{subject}`.
reason: Concurrent requests overwrite each other's data.
fix: Use a unique temporary file, or a pipe.
fires:
  - says: /tmp/job.json
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.post("/jobs")
        def add():
            open("/tmp/job.json", "w")
silent:
  - edit: {'"/tmp/job': 'f"/tmp/{uuid4()}'}
