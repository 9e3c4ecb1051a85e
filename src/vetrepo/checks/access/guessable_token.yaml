severity: medium
harm: null
message: 'The secret `{detail}` can be guessed: in {within} it comes from `{subject}`, which is predictable.'
reason: Whoever guesses it gets what it protects, such as an account or a download.
fix: Use `secrets` or `crypto.randomBytes`.
applies_to: [application, program]
rank: 35
fires:
  - says: '`resetToken`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        function digits() {
          return Math.floor(Math.random() * 1e6);
        }
        app.post("/books", async (req, res) => {
          const made = digits();
          await save({ resetToken: made });
          res.end();
        });
        app.listen(3000);
  - files:
      app.py: |
        import random
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            current.otp = random.randint(1000, 9999)
            return "ok"
silent:
  - edit:
      resetToken: colour
  - like: 1
    edit:
      random.randint: random.SystemRandom().randint
