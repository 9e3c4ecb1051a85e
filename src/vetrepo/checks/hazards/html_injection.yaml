severity: medium
message: In {within}, {subject} is put into HTML with no escaping.
reason: User input can inject script (XSS).
fix: Escape it, or use a template engine that does.
rank: 30
fires:
  - says: '`name`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        from markupsafe import escape
        @app.post("/books")
        def handle():
            name = request.args["name"]
            return f"<h1>Hello {name}</h1>"
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          res.send("<p>" + req.query.q + "</p>");
        });
        app.listen(3000);
silent:
  - edit:
      '{name}': '{escape(name)}'
  - why: It is sent as JSON.
    edit:
      f"<h1>Hello {name}</h1>": '{"html": f"<h1>Hello {name}</h1>"}'
