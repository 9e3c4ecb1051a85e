title: A page calls what is not there
severity: medium
message: In {within}, the front end calls `{subject}`, which the back end does not have.
reason: That part of the interface can only get a 404.
fix: Add the route, or correct the address.
applies_to: [application]
fires:
  - says: /api/stats
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.listen(3000);
      public/ui.js: fetch('/api/stats').then((answer) => document.write(answer));
  - says: /functions/v1/send-email
    files:
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import { createClient } from "@supabase/supabase-js";
        const supabase = createClient(url, key);
        const Remind = () => <button onClick={() => supabase.functions.invoke("send-email")} />;
        createRoot(root).render(<Route path="/" element={<Remind />} />);
  - says: PATCH /api/shelves
    why: A helper is told the method, and a file that nothing uses serves nothing.
    files:
      server.js: |
        const app = require("express")();
        app.get("/api/shelves", (req, res) => res.json([]));
        app.use(require("express").static("public"));
        app.listen(3000);
      old.ts: |
        import type { Express } from "express";
        export function addRoutes(app: Express) {
          app.get("/api/old", (req, res) => res.end());
        }
      public/index.html: <script src="page.js"></script>
      public/page.js: |
        const ask = (method, url) => fetch(url, { method });
        ask("GET", "/api/shelves?all");
        ask("PATCH", "/api/shelves");
silent:
  - edit: {"get('/',": "get('/api/stats',"}
  - edit: {/api/stats: 'https://rates.example/api/stats'}
  - edit: {/api/stats: /stats.json}
  - edit: {"'/api/stats'": address}
  - why: The address may be another service's.
    edit: {"'/api/stats'": "`${process.env.SUPABASE_URL}/realtime/v1/broadcast`"}
