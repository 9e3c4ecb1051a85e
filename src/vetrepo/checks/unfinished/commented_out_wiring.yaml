severity: low
is_finding: false
message: In {within}, `{subject}` is commented out.
reason: What that line set up is disabled.
fix: Find out why, then restore the line or delete it.
applies_to: [application, program]
names:
  wires: use register_blueprint include_router add_middleware
fires:
  - says: app.use(requireLogin)
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        // app.use(requireLogin);
        app.listen(3000);
silent:
  - edit: {// app: app}
  - edit: {// app.use(requireLogin);: "// app.use(cors({ origin: '*' }));\napp.use(cors());"}
  - edit: {// app.use(requireLogin);: // Call app.use(guard) first}
