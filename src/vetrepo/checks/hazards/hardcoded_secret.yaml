severity: medium
message: In {within}, the secret {subject} {detail}.
reason: Anyone who has seen the code has it. With a key that signs sessions, they can sign in as any user.
fix: Read it from the environment, refuse to start without it, and rotate it.
repair: {title: Replace the exposed secrets, days: [0.25, 0.5], per: place, latest: soon, kind: safety}
same_cause_as: committed-secret
applies_to: [application, program]
in_config: true
rank: 25
fires_when: A secret is written in the code, or falls back to a default that is.
names:
  signing: "secret secretkey *jwt* *session* *authsecret *tokensecret flask* django* appsecret* that*"
  signing_settings: "secretkey *jwtsecret *jwtsecretkey *jwtkey *sessionsecret *authsecret *tokensecret *signingkey djangosecretkey"
  overridden: "*/dev.* */development.* */local.* *settings/base.* *knexfile.* */ci.* */test.* */testing.*"  # or not meant for production
  look_ups: get_secret_value get_secret getSecret getSecretValue GetSecretValueCommand get_parameter getParameter access_secret_version accessSecretVersion
in_any_language: true
fires:
  - says: falls back
    files:
      app.py: |
        import os
        from flask import Flask, request
        app = Flask(__name__)
        app.secret_key = os.getenv("SECRET_KEY", "dev-secret")
        @app.post("/books")
        def handle():
            return "ok"
  - says: '`SMS_PASSWORD`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        SMS_PASSWORD = "penguin"
        @app.post("/books")
        def handle():
            return send(SMS_PASSWORD)
  - says: that signs tokens
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const jwt = require("jsonwebtoken");
        app.post("/books", async (req, res) => {
          res.json(jwt.sign({ id: 1 }, "hunter22"));
        });
        app.listen(3000);
  - says: "`jwt.secret.key` is committed"
    files:
      app.js: require("express")().get("/", (req, res) => res.end()).listen(3000);
      src/main/resources/application.yml: |
        jwt:
          secret:
            key: penguins4ever
  - says: "`JwtKey` is hard-coded"
    files:
      go.mod: module shop
      main.go: |
        package main
        import "github.com/golang-jwt/jwt"
        var JwtKey = []byte("your_secret_key")
        var JwtSecret = []byte(os.Getenv("JWT_SECRET"))
        func main() { http.ListenAndServe(":80", nil) }
  - says: falls back
    files:
      go.mod: module shop
      main.go: |
        package main
        var key = getEnv("JWT_SECRET", "not-so-secret-9")
        func main() { http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {}) }
  - says: every installation gets
    files:
      app.js: |
        const app = require("express")();
        app.use(require("express-session")({ secret: process.env.SESSION_SECRET }));
        app.get("/", (req, res) => res.send("Hello"));
      compose.yml: |
        services:
          web: {build: ., restart: always, environment: ["SESSION_SECRET=${SESSION_SECRET:-changeme}"]}
silent:
  - why: It is a key in a cache.
    files:
      src/main/java/Tokens.java: 'class Tokens { static final String ACTIVE_JWT_KEY = "active:%s"; }'
  - {like: 3, edit: {penguins4ever: "${JWT_KEY}"}}
  - edit:
      ', "dev-secret"': ''
  - why: It refuses to run with the default.
    edit:
      '@app.post': "if app.secret_key == \"dev-secret\":\n    raise SystemExit(\"Set SECRET_KEY\")\n@app.post"
  - why: It names an entry in a secret store.
    like: 1
    edit:
      '"penguin"': '"shelf/prod/sms"'
  - like: 1
    edit:
      '"penguin"': '"Enter your password"'
  - edit:
      '"dev-secret"': '"placeholder"'
  - why: The key is only compared with a placeholder.
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          res.json({ ready: process.env.API_KEY !== "re_placeholder" });
        });
        app.listen(3000);
