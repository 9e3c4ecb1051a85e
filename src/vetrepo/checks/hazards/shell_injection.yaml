severity: high
message: In {within}, a shell command is built from {subject} with no quoting.
reason: A client can run its own commands on the server, by command injection.
fix: Pass the arguments as a list, with no shell.
rank: 10
fires:
  - says: '`name`'
    files:
      app.py: |
        import subprocess
        from flask import Flask, request
        app = Flask(__name__)
        import shlex
        @app.post("/books")
        def handle():
            name = request.form["name"]
            subprocess.run(f"zip out.zip {name}", shell=True)
            return "ok"
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const { exec } = require("node:child_process");
        app.post("/books", async (req, res) => {
          exec("convert " + req.body.file);
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      '{name}': '{shlex.quote(name)}'
  - edit:
      f"zip out.zip {name}", shell=True: '["zip", "out.zip", name]'
  - why: It is the `exec` of a regular expression.
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          res.json(/a+/.exec(req.body.text));
        });
        app.listen(3000);
