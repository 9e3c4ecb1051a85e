title: The server's files can be reached
severity: high
message: In {within}, a file path from {subject} reaches `{detail}` unsanitised.
reason: Path traversal with `../` reads or writes arbitrary files.
fix: Reduce it to a plain file name, and check that it stays in its folder.
rank: 15
fires:
  - says: '`open`'
    files:
      app.py: |
        import os
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            name = request.args["file"]
            return open(os.path.join("files", name)).read()
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const fs = require("fs");
        const path = require("path");
        app.get("/files/:name", async (req, res) => {
          const file = path.join(__dirname, req.params.name);
          res.send(fs.readFileSync(file));
        });
        app.listen(3000);
  - files:
      app.py: |
        import os
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            upload = request.files["photo"]
            upload.save(os.path.join("files", upload.filename))
            return "ok"
  - files:
      app.py: |
        from pathlib import Path
        from fastapi import FastAPI, UploadFile
        app = FastAPI()
        @app.post("/photos")
        def upload(photo: UploadFile):
            with (Path("uploads") / photo.filename).open("wb") as saved:
                saved.write(photo.file.read())
silent:
  - edit:
      '"files", name': '"files", os.path.basename(name)'
  - like: 1
    edit:
      res.send(: "if (!file.startsWith(__dirname + \"/\")) return res.sendStatus(400);\n  res.send("
  - why: The router lets no slash into the parameter.
    files:
      app.py: |
        import os
        from flask import Flask, request
        app = Flask(__name__)
        @app.get("/files/<name>")
        def handle(name):
            return open(os.path.join("files", name)).read()
