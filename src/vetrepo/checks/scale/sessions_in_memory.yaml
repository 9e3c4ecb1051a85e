severity: medium
in_a_plan: moves-data
message: Sessions are kept in the default in-memory store.
reason: A restart logs everyone out, and a second instance does not know them.
fix: Keep them in Redis or the database.
applies_to: [application]
match:
  - calls: express-session
    where: [{argument: store, given: false}, {argument: secret, given: true}]
fires:
  - files:
      server.js: |
        const session = require("express-session");
        const app = require("express")();
        app.use(session({ secret: process.env.SECRET }));
        app.listen(process.env.PORT);
silent:
  - edit: {"{ secret": "{ store, secret"}
