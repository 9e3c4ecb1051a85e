severity: medium
message: In {within}, `{subject}` generates `{detail}`, and is not cryptographically secure.
reason: Its values can be predicted.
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
