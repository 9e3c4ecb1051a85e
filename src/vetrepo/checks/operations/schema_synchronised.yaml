title: A release can drop live data
severity: medium
rank: 24
message: In {within}, `synchronize` is always on, so every start alters the live database to fit the code.
reason: Renaming a field or changing its type drops the column, with all its data.
fix: Turn it off outside development, and keep the schema in migrations.
applies_to: [application]
repair: {title: Keep the schema in migrations, days: [0.5, 2], per: finding}
names:
  not_live: "*dev* *local* *seed* *test*"
fires:
  - files:
      package.json: '{"dependencies": {"typeorm": "0.3.20", "express": "4.19.2"}}'
      app.js: |
        const express = require("express");
        const { DataSource } = require("typeorm");
        const source = new DataSource({ type: "postgres", synchronize: true });
        const app = express();
        app.get("/", (req, res) => res.json(source.isInitialized));
        app.listen(3000);
silent:
  - edit: {"synchronize: true": 'synchronize: process.env.NODE_ENV !== "production"'}
