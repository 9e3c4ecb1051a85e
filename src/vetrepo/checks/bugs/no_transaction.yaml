severity: medium
message: In {within}, writes to {subject} move an amount in separate steps, with no transaction.
reason: A failure in between leaves the data inconsistent.
fix: Make the writes in one transaction.
names:
  amounts: stock balance credits quantity
in_a_plan: under-load
fires:
  - says: '`orders` and `books`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const { Pool } = require("pg");
        const pool = new Pool();
        app.post("/books", async (req, res) => {
          await pool.query("INSERT INTO orders (book) VALUES (1)");
          await pool.query("UPDATE books SET stock = stock - 1");
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      await pool.query("INSERT: "await pool.query(\"BEGIN\");\n  await pool.query(\"INSERT"
