severity: low
message: In {within}, a record is used with no check that it was found.
reason: An unknown id crashes with a 500 where a 404 is due.
fix: Handle the missing record.
names:
  may_find_nothing: fetchone first one_or_none find_one findOne findById findByPk findUnique findFirst
is_finding: false
fires:
  - files:
      app.py: |
        import sqlite3
        from flask import Flask, request
        app = Flask(__name__)
        db = sqlite3.connect("shelf.db")
        @app.get("/books/<key>")
        def handle(key):
            row = db.execute("SELECT title FROM books WHERE id = ?", [key]).fetchone()
            return row["title"]
silent:
  - edit:
      '    return': "    if row is None:\n        return \"\", 404\n    return"
  - edit:
      SELECT title: SELECT count(*)
  - why: It is checked just above.
    edit:
      '    row =': "    if not Book.objects.filter(id=key).exists():\n        return \"\", 404\n    row ="
