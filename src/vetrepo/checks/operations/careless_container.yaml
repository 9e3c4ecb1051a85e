severity: low
is_finding: false
message: The container in `{subject}` runs as root.
reason: A break-in through the application has the whole container.
fix: Add a user without privileges.
lacks:
  needed_with: {files: dockerfile}
  unless: {words: ["\nuser ", "user:", nonroot, unprivileged, gosu, su-exec, runasuser, from nginx, puid], files: .devcontainer/*}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      Dockerfile: |
        FROM python:3.12
        CMD gunicorn
silent:
  - edit: {CMD: "USER app\nCMD"}
