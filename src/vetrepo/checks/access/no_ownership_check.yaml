title: Users can reach each other's data
severity: high
# `detail` is a deed: delete anyone's files
message: 'Any signed-in user can {detail}: `{subject}` never checks who owns the record.'
reason: With no ownership check, any user can reach another's data by its id.
fix: Look the record up by its owner as well as its id.
rank: 12
applies_to: [application]
fires:
  - says: '`DELETE /books/{id}`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Book = mongoose.model("Book", new mongoose.Schema({ title: String, owner: String, stock: Number }));
        const jwt = require("jsonwebtoken");
        function requireAuth(req, res, next) {
          req.user = jwt.verify(req.headers.authorization, process.env.KEY);
          if (!req.user) return res.sendStatus(401);
          next();
        }
        app.delete("/books/:id", requireAuth, async (req, res) => {
          await Book.deleteOne({ _id: req.params.id });
          res.end();
        });
        app.listen(3000);
  - says: delete anyone's `orders` records
    files:
      app.py: |
        import sqlite3
        from flask import Flask, redirect, session
        app, db = Flask(__name__), sqlite3.connect("shop.db")
        db.execute("create table orders (id int, user_id int)")
        @app.post("/cancel/<int:order_id>")
        def cancel(order_id):
            if "user_id" not in session:
                return redirect("/login")
            db.execute("delete from orders where id = ?", (order_id,))
silent:
  - like: 1
    edit: {'id = ?", (order_id,)': 'id = ? and user_id = ?", (order_id, session["user_id"])'}
  - edit:
      req.params.id }: 'req.params.id, owner: req.user.id }'
  - why: Nobody owns a book.
    edit:
      'owner: String, ': ''
  - edit:
      '  await Book': "  if (req.user.role !== \"admin\") return res.sendStatus(403);\n  await Book"
  - edit:
      '  await Book': "  const book = await Book.findById(req.params.id);\n  if (book.owner !== req.user.id) return res.sendStatus(403);\n\
        \  await Book"
  - why: It changes what is the caller's own.
    edit:
      'await Book.deleteOne({ _id: req.params.id });': "const book = await Book.findById(req.params.id);\n  await req.user.unfavourite(book);"
names:
  owners: >-
    user userid owner ownerid author authorid customer customerid client clientid tenant tenantid account accountid org* creator
    creatorid createdby createdbyid
  callers: "*user* *auth auth authenticate* *authdata *authinfo *current* *identity* *principal* *tenant* locals state g *jwt* *session"
  not_by_owner: "*admin* *hook* *verif*"
  shared: "*post *posts *article* *comment* *review* *product* *listing* *profile* *event *events *course* *tweet* *follow* *like*"  # others may read them
