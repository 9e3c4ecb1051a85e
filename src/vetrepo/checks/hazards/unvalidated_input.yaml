severity: low
is_finding: false
message: '`{subject}` stores the request body with no input validation.'
reason: Missing fields or wrong types crash with a 500, or are stored as they are.
fix: Validate it against a schema, and answer 400.
fires:
  - says: '`POST /books`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const replies = [];
        app.post("/books", async (req, res) => {
          const { seats, meal } = req.body;
          replies.push({ seats, meal });
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      '  replies.push': "  if (!Number.isInteger(seats)) return res.sendStatus(400);\n  replies.push"
  - edit:
      = req.body: = Reply.safeParse(req.body).data
