title: Passwords are written to the log
severity: medium
rank: 26
applies_to: [application]
message: "`{subject}` writes its users' passwords to the server's log, as they typed them."
reason: Whoever can read the logs, now or in a backup, can sign in as those users, here and wherever they use the same password.
fix: Remove the line, delete the old logs, and have those users choose new passwords.
fires:
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/login", (req, res) => {
          console.log("Received", req.body);
          res.json(check(req.body.email, req.body.password));
        });
        app.listen(3000);
  - edit: {'"Received", req.body': req.body.password}
silent:
  - edit: {'"Received", req.body': req.body.email}
  - edit: {'"Received", req.body': "!!req.body.password"}
  - edit: {console.log: if (process.env.DEBUG) console.log}
