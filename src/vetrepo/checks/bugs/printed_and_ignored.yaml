severity: medium
message: In {within}, an error is caught and only printed, and the request is never answered.
reason: The client waits until it times out.
fix: Answer with an error, or pass it to `next`.
fires:
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          try {
            res.json(await load());
          } catch (error) {
            console.log(error);
          }
        });
        app.listen(3000);
silent:
  - edit:
      log(error);: "log(error);\n    res.sendStatus(500);"
  - why: It is answered further on.
    edit:
      ? "log(error);\n  }"
      : "log(error);\n  }\n  res.json([]);"
  - edit:
      console.log(error): fail(res, error)
