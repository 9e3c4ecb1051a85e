title: Callers say who they are
severity: critical
rank: 5
message: 'Anyone can act as any user: {within} believes the `{subject}` {detail}, which the caller sets.'
reason: No password is needed to read or change anyone's data, or to act as an administrator.
fix: Take the user from a signed token or a session on the server.
names:
  claims: xuserid xuseremail xuserrole xuser xrole xadmin xisadmin xadminid xadminemail userid useremail userrole role isadmin
  secrets: authorization *token* *secret* *key *signature* *session*
  verifies: verify* decode* unsign* loads getserversession getsession getuser auth currentuser comparedigest timingsafeequal
fires:
  - says: the `x-user-id` header
    files:
      app.js: |
        const express = require("express");
        const app = express();
        function auth(req, res, next) {
          const id = req.headers["x-user-id"];
          if (!id) return res.sendStatus(401);
          req.user = { id };
          next();
        }
        app.get("/orders", auth, (req, res) => res.json(orders(req.user.id)));
        app.listen(3000);
  - says: the `user_id` cookie
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        @app.get("/orders")
        def orders():
            return load(request.cookies.get("user_id"))
silent:
  - edit: {x-user-id: x-request-id}
  - why: A gateway that knows the secret vouches for it.
    edit: {"if (!id)": 'if (!id || req.headers["x-gateway-secret"] !== process.env.KEY)'}
  - why: Its own middleware sets the header.
    edit: {"app.get(": "app.use((req, res, next) => { req.headers[\"x-user-id\"] = req.session.who; next(); });\napp.get("}
  - {like: 1, edit: {"load(request": "signer.unsign(request"}}
