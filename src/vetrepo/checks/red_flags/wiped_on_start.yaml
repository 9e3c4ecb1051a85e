title: Starting it wipes its data
severity: high
rank: 10
applies_to: [application]
message: In {within}, `sync` with `force` drops every table each time that the server starts.
reason: The first restart in production loses all of its users' data.
fix: Remove the option, and change the tables by migrations.
repair: {title: Keep the data across restarts, days: [0.5, 2], latest: soon, kind: safety}
question: {seller: "Has it ever run with real users' data, and is there a backup?"}
fires:
  - files:
      package.json: '{"private": true, "dependencies": {"express": "^4.18.0", "sequelize": "^6.0.0"}}'
      server.js: |
        const express = require('express');
        const { sequelize } = require('./models');
        const app = express();
        sequelize.sync({ force: true });
        app.listen(3000);
silent:
  - edit: {"force: true": "force: false"}
  - why: It happens only when someone asks for it.
    edit: {"sequelize.sync": "if (process.env.RESET) sequelize.sync"}
  - why: A script that seeds the database starts afresh by design.
    edit: {"{ force: true }": ""}
    files: {seed.js: "require('./models').sequelize.sync({ force: true });"}
