severity: high
message: In {within}, a SQL query is built by string formatting from {subject}, not with parameters.
reason: Whoever controls that value can read or change the database, by SQL injection.
fix: Pass values as bound parameters, and check column names against a list.
rank: 10
in_java_and_go: true
fires:
  - says: the request's `column`
    files:
      app.py: |
        import sqlite3
        from flask import Flask, request
        app = Flask(__name__)
        db = sqlite3.connect("shelf.db")
        @app.post("/books")
        def handle():
            column = request.args["column"]
            rows = db.execute(f"SELECT {column} FROM books WHERE shelf = 1")
            return rows.fetchall()
  - says: '`search`'
    files:
      app.py: |
        import sqlite3
        from flask import Flask, request
        app = Flask(__name__)
        db = sqlite3.connect("shelf.db")
        def search(param):
            sql = "SELECT * FROM books"
            if param:
                sql += " WHERE title = " + param
            return db.execute(sql).fetchall()
        @app.post("/books")
        def handle():
            param = request.args.get("q")
            return search(param)
  - says: '`sort`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const { Pool } = require("pg");
        const pool = new Pool();
        app.post("/books", async (req, res) => {
          const { sort } = req.query;
          const rows = await pool.query(`SELECT * FROM books ORDER BY ${sort}`);
          res.json(rows);
        });
        app.listen(3000);
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const { Pool } = require("pg");
        const pool = new Pool();
        app.post("/books", async (req, res) => {
          const fields = Object.keys(req.body).map((key) => `${key} = ?`);
          await pool.query(`UPDATE books SET ${fields.join(", ")}`);
          res.end();
        });
        app.listen(3000);
  - files:
      main.py: |
        import sqlite3
        import sys
        db = sqlite3.connect("shelf.db")
        def find(family):
            return db.execute("SELECT * FROM pupils WHERE family = '%s'" % family)
        def main():
            find(sys.argv[1])
        if __name__ == "__main__":
            main()
  - says: '`order`'
    files:
      app.py: |
        import sqlite3
        from fastapi import FastAPI
        from pydantic import BaseModel
        app = FastAPI()
        db = sqlite3.connect("shelf.db")
        class Search(BaseModel):
            order: str
        @app.post("/books")
        def handle(search: Search):
            return db.execute(f"SELECT * FROM books ORDER BY {search.order}").fetchall()
silent:
  - edit:
      f"SELECT {column} FROM books WHERE shelf = 1": '"SELECT * FROM books WHERE shelf = ?", [column]'
  - edit:
      request.args["column"]: int(request.args["column"])
  - why: The input only chooses among the code's own names.
    edit:
      request.args["column"]: COLUMNS.get(request.args["column"], "title")
  - edit:
      '    rows = ': "    if column not in (\"title\", \"year\"):\n        column = \"title\"\n    rows = "
  - like: 2
    edit:
      const rows: "if (![\"title\", \"year\"].includes(sort)) return res.sendStatus(400);\n  const rows"
  - why: A tagged template binds its holes.
    like: 2
    edit:
      pool.query(`SELECT * FROM books ORDER BY ${sort}`): pool.query(sql`SELECT * FROM books ORDER BY ${sort}`)
  - why: Only the number of marks depends on the input.
    like: 3
    edit:
      (key) => `${key} = ?`: () => "?"
  - edit:
      request.args["column"]: request.args.get("column", type=int)
  - why: The router takes only digits.
    files:
      app.py: |
        import sqlite3
        from flask import Flask, request
        app = Flask(__name__)
        db = sqlite3.connect("shelf.db")
        @app.get("/books/<int:key>")
        def handle(key):
            return db.execute(f"SELECT * FROM books WHERE id = {key}").fetchall()
  - like: 2
    edit:
      ${sort}: ${+sort}
  - like: 2
    edit:
      ${sort}: id ${sort && "DESC"}
  - like: 2
    edit:
      '`SELECT * FROM books ORDER BY ${sort}`': '{ text: "SELECT * FROM books WHERE id = $1", values: [sort] }'
  - like: 5
    edit:
      'order: str': 'order: int'
  - like: 4
    edit:
      sys.argv[1]: '"Reed"'
  - why: A prepared statement binds its arguments, and so does a helper in a tagged template.
    files:
      app.js: |
        const express = require("express");
        const Database = require("better-sqlite3");
        const postgres = require("postgres");
        const app = express();
        const db = new Database("shelf.db");
        const sql = postgres();
        app.post("/books", async (req, res) => {
          db.prepare("INSERT INTO books (title) VALUES (?)").run(req.body.title);
          db.prepare("SELECT id FROM books WHERE title = ?").pluck().get(req.body.title);
          await sql`INSERT INTO books ${sql(req.body, "title")}`;
          res.end();
        });
        app.listen(3000);
  - why: A middleware holds it to a list.
    files:
      app.js: |
        const express = require("express");
        const { query } = require("express-validator");
        const app = express();
        const rules = [query("sort").optional().isIn(["title", "year"])];
        app.get("/books", rules, async (req, res) => res.json(await db.query(`select * from books order by ${req.query.sort}`)));
        app.listen(3000);
  - files:
      app.py: |
        from flask import Flask, request
        from sqlalchemy import insert
        app = Flask(__name__)
        @app.post("/books")
        def add():
            db.session.execute(insert(books).values(title=request.form["title"]))
