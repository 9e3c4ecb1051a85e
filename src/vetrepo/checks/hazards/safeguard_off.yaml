severity: medium
message: In {within}, {detail}.
reason: Someone else can then pose as the server, or as a user.
fix: Restore the safeguard.
applies_to: [application, program]
rank: 40
fires_when: TLS certificates or a token's signature go unverified, a token never expires, or CORS gives any site the user's
  cookies.
fires:
  - says: TLS
    files:
      app.py: |
        import requests
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            return requests.get("https://books.example", verify=False).text
  - says: never expires
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const jwt = require("jsonwebtoken");
        app.post("/books", async (req, res) => {
          res.json(jwt.sign({ id: 1 }, process.env.KEY));
        });
        app.listen(3000);
  - says: never verified
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const jwt = require("jsonwebtoken");
        app.post("/books", async (req, res) => {
          res.json(jwt.decode(req.headers.authorization));
        });
        app.listen(3000);
  - says: CORS
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const cors = require("cors");
        const session = require("express-session");
        app.use(session());
        app.use(cors({ origin: true, credentials: true }));
        app.post("/books", async (req, res) => {
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      'False': 'True'
  - like: 1
    edit:
      KEY): 'KEY, { expiresIn: "1h" })'
  - why: Browsers send no cookies to a wildcard, and another site does not have the user's token.
    like: 3
    edit:
      '{ origin: true, credentials: true }': '{ origin: "*" }'
