severity: medium
message: In {within}, an error response is sent with no `return`, so the handler carries on.
reason: The rejected request is still processed, and the second response throws.
fix: Return after sending the error.
fires:
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          if (!req.body.title) {
            res.status(400).end();
          }
          res.json(await save(req.body.title));
        });
        app.listen(3000);
silent:
  - edit:
      res.status: return res.status
  - why: It only sets the status.
    edit:
      res.status(400).end();: res.status(400);
