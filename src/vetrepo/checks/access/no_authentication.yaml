severity: low
message: 'There is no authentication or authorization: anyone can call {subject}.'
reason: Whoever reaches the service can read and change its data.
fix: Add authentication before exposing it.
applies_to: [application]
fires:
  - says: '`POST /books`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        from flask_login import login_required
        BOOKS = []
        @app.get("/")
        def home():
            return BOOKS
        @app.post("/books")
        def handle():
            BOOKS.clear()
            return "ok"
silent:
  - edit:
      def handle: "@login_required\ndef handle"
  - edit:
      app.post: app.get
