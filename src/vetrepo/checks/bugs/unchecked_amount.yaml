severity: medium
message: In {within}, the request's `{subject}` is used in a sum with no check that it is positive.
reason: A negative value moves stock or money the wrong way.
fix: Reject zero and negative values.
names:
  amounts: amount quantity qty
fires:
  - says: '`amount`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          const { amount } = req.body;
          account.balance -= amount;
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      '  account.': "  if (!(amount > 0)) return res.sendStatus(400);\n  account."
