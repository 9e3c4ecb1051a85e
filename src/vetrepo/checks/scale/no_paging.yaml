severity: low
is_finding: false
applies_to: [application]
message: In {within}, every matching record is loaded at once, with no pagination or limit.
reason: The response and the memory it takes grow without bound.
fix: Add a page size and a cursor.
names:
  bounds: limit top fetch count sum avg min max total exists group
  loads: all find findAll findMany
  plain_verbs: query objects all find findAll findMany order_by sort populate lean exec toArray select_related
  plain_options: order orderBy include select attributes relations
  pages: page pagina limit offset slice skip take
  summaries: stat summary count health metric total export report sitemap
fires:
  - says: no pagination
    files:
      app.py: |
        import sqlite3
        from flask import Flask
        app = Flask(__name__)
        db = sqlite3.connect("shop.db")
        @app.get("/orders")
        def orders():
            return db.execute("SELECT * FROM orders").fetchall()
  - files:
      server.js: |
        const app = require("express")();
        const notes = [];
        app.post("/notes", (req, res) => notes.push(req.body));
        app.get("/notes", (req, res) => res.json(notes));
silent:
  - edit: {FROM orders: FROM orders LIMIT 50}
  - edit: {"SELECT *": "SELECT COUNT(*)"}
  - edit: {fetchall(): "fetchall()[:20]"}
  - like: 1
    edit: {json(notes): json(notes.length)}
