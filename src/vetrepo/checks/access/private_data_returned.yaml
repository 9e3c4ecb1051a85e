title: Private data is given away
severity: high
rank: 14
# `detail` is what: users' password hashes
message: '`{subject}` returns {detail} in its response.'
reason: What was meant to stay on the server, or to reach only its owner, is handed to whoever asks.
fix: Name the fields that a response may hold, and send codes only to their owner's mailbox or phone.
names:
  filters_everywhere: tojson classserializerinterceptor excludefields serializeoptions defaultscope
  choosing: select returning only omit attributes columns projection
  hiding: [select, JsonIgnore, WRITE_ONLY, "-"]  # among what is said of the column
  secrets: "*secret *secretkey *password *servicerolekey *privatekey databaseurl mongo*uri"  # among settings
  own_account: me profile *profile current* user account
in_java_and_go: true
fires:
  - says: "`GET /members` returns the stored `password`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ email: String, password: String, role: String }));
        app.get("/members", async (req, res) => {
          const members = await User.find();
          res.json(members);
        });
        app.listen(3000);
  - says: the secret `STRIPE_WEBHOOK_SECRET`
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.get("/paid", (req, res) => res.json({ seen: process.env.STRIPE_WEBHOOK_SECRET }));
        app.listen(3000);
silent:
  - {like: -1, edit: {"seen: ": "seen: !!"}}
  - why: The model says what is shown.
    files:
      app.py: |
        from flask import Flask
        from flask_sqlalchemy import SQLAlchemy
        app, db = Flask(__name__), SQLAlchemy()
        class User(db.Model):
            password = db.Column(db.String)
        @app.get("/users/<id>")
        def show(id):
            return db.get_or_404(User, id).to_dict()
  - why: The query leaves it out.
    edit:
      "User.find()": "User.find().select(\"-password\")"
  - why: The model hides it.
    edit:
      "password: String": "password: { type: String, select: false }"
  - why: Only some fields are given.
    edit:
      "res.json(members)": "res.json(members.map((each) => ({ email: each.email })))"
