severity: low
is_finding: false
message: 'The version numbers disagree: {subject}.'
reason: Nobody can tell which release this is.
fix: Keep the version in one place.
fires:
  - says: 2.1.0 in `CHANGELOG.md`
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.listen(3000);
      package.json: '{"name": "shop", "version": "1.0.0"}'
      CHANGELOG.md: |
        # Log
        ## 2.1.0
        - More
        ## 1.0.0
        - First
silent:
  - edit: {'## 2.1.0': '## Unreleased'}
  - edit: {'"1.0.0"': '"2.2.0"'}
