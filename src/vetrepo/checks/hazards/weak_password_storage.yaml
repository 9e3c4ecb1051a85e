severity: high
message: In {within}, passwords are {detail}.
reason: Whoever can read that place learns users' passwords.
fix: 'Use a slow, salted hash: argon2, scrypt or bcrypt.'
rank: 15
fires_when: Passwords are hashed with a fast hash, or kept as plain text.
names:
  plain_encoders: NoOpPasswordEncoder.getInstance(
  hashes: "*hash* *crypt* *argon* *pbkdf* django.contrib.auth* *.setpassword *passport*local*mongoose* *passlib* *pwdlib* *passwordencoder* *messagedigest* *digestutils* *.auth.signup *.auth.admin.* *.auth().createuser"
in_any_language: true
in_java_and_go: true
fires:
  - says: a fast hash
    files:
      app.py: |
        import hashlib
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            word = request.form["password"]
            save(hashlib.md5(word.encode()).hexdigest())
            return "ok"
  - says: plain text
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          const user = await findUser(req.body.email);
          if (user.password !== req.body.password) return res.sendStatus(401);
          res.end();
        });
        app.listen(3000);
  - says: kept as plain text
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ password: String }));
        app.post("/users", async (req, res) => {
          res.json(await User.create({ password: req.body.password }));
        });
        app.listen(3000);
  - says: plain text
    files:
      src/main/java/Security.java: |
        class Security {
            // NoOpPasswordEncoder.getInstance() will do
            PasswordEncoder encoder() { return NoOpPasswordEncoder.getInstance(); }
        }
  - says: in the user's browser
    files:
      index.html: <script src="/main.js"></script>
      main.js: |
        export function remember(email, password) {
          localStorage.setItem("account", JSON.stringify({ email, password }));
        }
  - says: compared as plain text
    files:
      go.mod: module shop
      main.go: |
        package main
        import ("encoding/json"; "net/http")
        func main() { http.HandleFunc("/login", login) }
        func login(w http.ResponseWriter, r *http.Request) {
          var given Login
          json.NewDecoder(r.Body).Decode(&given)
          user := store.Find(given.Email)
          if user.Password != given.Password { return }
        }
silent:
  - why: The sign-in service keeps it.
    like: 2
    edit:
      app.listen: "hook((user) => supabase.auth.admin.createUser(user));\napp.listen"
  - {like: 5, edit: {"!= given.Password": "!= store.Hash(given.Password)"}}
  - like: 2
    edit:
      app.listen: "hook((user) => require('bcrypt').hash(user.password));\napp.listen"
  - edit:
      '"password"': '"email"'
  - why: Both come from the form.
    like: 1
    edit:
      user.password !== req.body.password: req.body.password !== req.body.repeatPassword
  - like: 1
    edit:
      user.password !== req.body.password: user.password !== hash(req.body.password)
