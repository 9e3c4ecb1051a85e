severity: medium
in_a_plan: moves-data
applies_to: [application, program]
message: "The flat file `{subject}` is the database: in {within}, it is {detail}."
reason: Every operation costs more as the data grows, concurrent writes clash, and a second instance cannot share it.
fix: Move the data to a database, behind the same functions.
names:
  opens: io.open codecs.open aiofiles.open gzip.open
  reads: readFile readFileSync readJson readJsonSync read_text read_bytes
  writes: writeFile writeFileSync writeJson writeJsonSync write_text write_bytes
  appends: appendFile appendFileSync
  suffixes: .json .jsonl .ndjson .csv .pkl .pickle .yaml .yml .txt
  no_data: config setting cache export package manifest token credential
  stores: store storage db. database persist
fires:
  - says: "`orders.json`"
    files:
      app.py: |
        import json
        from flask import Flask
        app = Flask(__name__)
        DATA = "orders.json"
        @app.post("/orders")
        def add():
            rows = json.load(open(DATA))
            json.dump([*rows, 1], open(DATA, "w"))
  - says: rewritten whole
    files:
      server.js: |
        const fs = require("fs");
        const app = require("express")();
        const file = require("path").join(__dirname, "notes.json");
        app.post("/notes", (req, res) => {
          const notes = JSON.parse(fs.readFileSync(file));
          fs.writeFileSync(file, JSON.stringify([...notes, 1]));
        });
silent:
  - why: The file that is written is only named after what the other holds.
    files:
      app.py: |
        import json
        from flask import Flask
        app = Flask(__name__)
        @app.post("/sign")
        def sign():
            form = json.load(open("form.json"))
            open(form["name"] + ".png", "wb").write(b"")
  - edit: {', "w"': ""}
  - edit: {orders.json: settings.json}
