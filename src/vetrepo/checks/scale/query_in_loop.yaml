severity: low
applies_to: [application]
is_finding: false
message: In {within}, a database query{subject} runs once for each row of another (N+1 queries).
reason: The number of queries grows with the rows.
fix: Use one join or one batched query.
names:
  deferred: add add_all merge build where andWhere orWhere exclude order_by orderBy select insert prepare Exists Subquery Prefetch
fires:
  - says: of `users`
    files:
      app.py: |
        import sqlite3
        from flask import Flask
        app = Flask(__name__)
        db = sqlite3.connect("shop.db")
        def owner(row):
            return db.execute("SELECT name FROM users WHERE id = ?", row)
        @app.get("/orders")
        def orders():
            rows = db.execute("SELECT user FROM orders").fetchall()
            return [owner(row) for row in rows]
  - says: N+1
    files:
      server.js: |
        const mongoose = require("mongoose");
        const app = require("express")();
        const User = mongoose.model("User", new mongoose.Schema({ name: String }));
        const Post = mongoose.model("Post", new mongoose.Schema({ by: String }));
        app.get("/authors", async (req, res) => {
          const posts = await Post.find();
          res.json(await Promise.all(posts.map((post) => User.findById(post.by))));
        });
  - why: The SQL goes through the project's own function, and the rows come to a callback.
    files:
      server.js: |
        const app = require("express")();
        const run = (sql, values, done) => db.all(sql, values, done);
        app.get("/authors", (req, res) => {
          run("SELECT * FROM posts", [], (error, posts) => {
            posts.forEach((post) => run("SELECT * FROM users WHERE id = ?", [post.by], show));
          });
        });
silent:
  - why: The loop ends at the first.
    edit: {"return [owner(row) for row in rows]": "for row in rows:\n        if row:\n            return owner(row)"}
  - edit: {in rows: "in (1, 2)"}
  - like: 1
    why: A request names only a few.
    edit: {await Post.find(): req.body.posts}
  - like: 1
    edit: {User.findById(post.by): "users.find((user) => user.id === post.by)"}
