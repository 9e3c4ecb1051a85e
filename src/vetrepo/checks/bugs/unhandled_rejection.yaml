severity: medium
message: In {within}, an async handler has no try/catch, and Express 4 does not catch its errors.
reason: A rejected promise hangs the request or crashes the process.
fix: Wrap async handlers so that errors reach `next`, or move to Express 5.
fires:
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          res.json(await db.load());
        });
        app.listen(3000);
      package.json: |
        {"dependencies": {"express": "^4.18.0"}}
silent:
  - edit:
      ^4.18.0: ^5.1.0
  - edit:
      res.json(await db.load());: "try {\n    res.json(await db.load());\n  } catch (error) {\n    res.sendStatus(500);\n\
        \  }"
