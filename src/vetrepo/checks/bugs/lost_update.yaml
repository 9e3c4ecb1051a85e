severity: medium
message: In {within}, a whole file is read, modified and written back with no lock.
reason: Concurrent requests race, and one's update overwrites the other's.
fix: Keep the data in a database, or update it under a lock.
in_a_plan: under-load
fires:
  - files:
      app.py: |
        import json
        from flask import Flask, request
        app = Flask(__name__)
        import threading
        guard = threading.Lock()
        def load():
            with open("books.json") as file:
                return json.load(file)
        def save(books):
            with open("books.json", "w") as file:
                json.dump(books, file)
        @app.post("/books")
        def handle():
            save(load() + [1])
            return "ok"
silent:
  - edit:
      '    save(load()': "    with guard:\n        save(load()"
  - edit:
      '"w"': '"a"'
