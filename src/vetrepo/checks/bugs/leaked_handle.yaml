severity: low
message: In {within}, {subject} is opened and never closed.
reason: Each call leaks a handle, and buffered writes may never be flushed.
fix: Close it in a `with` block or a `finally`.
in_a_plan: under-load
is_finding: false
fires:
  - says: a file
    files:
      shelf.py: |
        def log(path, line):
            file = open(path, "a")
            file.write(line)
  - says: a connection
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const { Pool } = require("pg");
        const pool = new Pool();
        app.post("/books", async (req, res) => {
          const client = await pool.connect();
          res.json(await client.query("SELECT 1"));
        });
        app.listen(3000);
silent:
  - edit:
      file.write(line): "file.write(line)\n    file.close()"
  - edit:
      file.write(line): return file
  - like: 1
    edit:
      res.json(: "client.release();\n  res.json("
