severity: low
is_finding: false
message: The code reads the environment variable{s} {subject}, which no README or example file documents.
reason: Whoever sets it up has to find the configuration by reading the code.
fix: List each one with its default, in the README or a `.env.example`.
names:
  samples: '*.env* */env.* *compose*.y*ml */app.json */render.yaml'
  of_the_system: >-
    PORT HOST HOME PATH USER SHELL TERM LANG TZ CI PWD DEV PROD MODE SSR BASE_URL PUBLIC_URL DYNO DEBUG EDITOR *COLOR* TMP* TEMP NODE_ENV
    XDG_* APPDATA VERCEL* GITHUB_* npm_* DJANGO_SETTINGS_MODULE SUPABASE_*
fires:
  - says: '`SMTP_HOST`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        use(process.env.SMTP_HOST);
        app.listen(3000);
silent:
  - like: 0
    files:
      .env.example: SMTP_HOST=
  - edit: {SMTP_HOST: NODE_ENV}
