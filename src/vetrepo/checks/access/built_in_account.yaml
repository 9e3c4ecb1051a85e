title: A password in the code opens it
severity: critical
rank: 9
message: In {within}, the application {detail} that is written in the code.
reason: Anyone who has seen the code, such as its former developers, can sign in with it.
fix: Remove it, and set the first administrator's password when the application is installed.
applies_to: [application, program]
names:
  hashes: hash hashSync hashPassword hash_password generate_password_hash make_password set_password get_password_hash
  run_by_hand: "*seed* *script* *fixture* *demo* *sample* *management/commands* *create*admin* *init*db* *setup*"
applies_to: [application, program]
fires:
  - says: lets in whoever gives a password
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/login", (req, res) => {
          res.json({ isIn: req.body.password === "letmein99" });
        });
        app.listen(3000);
  - says: creates an administrator
    files:
      app.py: |
        from flask import Flask
        from werkzeug.security import generate_password_hash
        app = Flask(__name__)
        @app.get("/")
        def home():
            store(name="admin", secret=generate_password_hash("letmein99"))
silent:
  - why: The password is a setting.
    edit:
      "\"letmein99\"": "process.env.ADMIN_PASSWORD"
  - why: The password is a setting.
    like: 1
    edit:
      "\"letmein99\"": "app.config[\"FIRST\"]"
