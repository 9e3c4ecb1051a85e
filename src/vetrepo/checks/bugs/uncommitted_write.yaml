severity: high
message: In {within}, a database write is never committed.
reason: The change is lost when the connection closes.
fix: Commit it, or use the connection in a `with` block.
applies_to: [application, program]
rank: 30
fires:
  - files:
      app.py: |
        import sqlite3
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            db = sqlite3.connect("shelf.db")
            db.execute("DELETE FROM jobs")
            db.close()
            return "ok"
silent:
  - edit:
      db.close(): db.commit()
  - edit:
      '"shelf.db"': '"shelf.db", isolation_level=None'
  - edit:
      DELETE: SELECT *
