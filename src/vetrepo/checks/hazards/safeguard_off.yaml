severity: medium
message: In {within}, {detail}.
reason: It helps someone else to pose as the server or as a user, or to find a way in.
fix: Restore the safeguard.
applies_to: [application, program]
rank: 40
fires_when: TLS certificates or a token's signature go unverified, a token never expires, errors show their stack, requests can be
  forged, or CORS gives any site the user's cookies.
names:
  cookie_sign_ins: .formLogin(
  stateless: STATELESS
  no_csrf: [csrf().disable(), csrf.disable(), csrf(AbstractHttpConfigurer::disable)]
in_any_language: true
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
  - like: 1
    says: stack trace
    edit: {"jwt.sign({ id: 1 }, process.env.KEY)": "{ stack: error.stack }"}
  - says: forged requests
    files:
      app.js: require("express")().get("/", (req, res) => res.end()).listen(3000);
      src/main/java/Security.java: |
        class Security {
            void configure(HttpSecurity http) { http.csrf().disable().formLogin(); }
        }
  - says: after it has expired
    files:
      app.js: |
        const app = require("express")(), { Strategy } = require("passport-jwt");
        require("passport").use(new Strategy({ ignoreExpiration: true }, (claims, done) => done(null, claims)));
        app.get("/", (req, res) => res.end());
        app.listen(3000);
  - says: forged requests
    files:
      manage.py: import django
      shop/settings.py: |
        ROOT_URLCONF = "shop.urls"
        MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware"]
      shop/urls.py: |
        from django.shortcuts import render
        from django.urls import path
        def home(request):
            return render(request, "home.html")
        urlpatterns = [path("", home)]
silent:
  - {like: 5, edit: {formLogin: oauth2ResourceServer}}
  - edit:
      'False': 'True'
  - like: 1
    edit:
      KEY): 'KEY, { expiresIn: "1h" })'
  - why: Browsers send no cookies to a wildcard, and another site does not have the user's token.
    like: 3
    edit:
      '{ origin: true, credentials: true }': '{ origin: "*" }'
  - like: 1
    edit: {"jwt.sign({ id: 1 }, process.env.KEY)": "{ stack: isLive ? null : error.stack }"}
