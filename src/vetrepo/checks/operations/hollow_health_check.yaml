severity: low
is_finding: false
applies_to: [application]
message: The health check `{subject}` always answers OK, without checking the database.
reason: It stays green while the service cannot work.
fix: Add a readiness check that tries each dependency.
names:
  paths: health ready
  answers: json jsonify send status end sendStatus uptime Date toISOString JsonResponse HttpResponse
fires:
  - says: "`/health`"
    files:
      app.py: |
        import sqlite3
        from flask import Flask
        app = Flask(__name__)
        @app.get("/health")
        def health():
            return {"ok": True}
        def orders():
            return sqlite3.connect("shop.db").execute("SELECT id FROM orders")
silent:
  - edit: {"True": orders()}
