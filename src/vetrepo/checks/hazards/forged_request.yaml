severity: medium
message: In {within}, `{detail}` fetches a URL from {subject}, unchecked.
reason: It can be aimed at internal addresses (SSRF).
fix: Allow only known schemes and hosts.
rank: 30
fires:
  - says: '`url`'
    files:
      app.py: |
        import requests
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            url = request.json["url"]
            return requests.get(url, timeout=5).text
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/books", async (req, res) => {
          const reply = await fetch(req.body.link);
          res.json(await reply.json());
        });
        app.listen(3000);
  - why: A look at the answer does not vet the address.
    like: 1
    edit: {"  res.json": "  if (isEmpty(reply)) return res.end();\n  res.json"}
silent:
  - why: The host is written out.
    edit:
      get(url,: get(f"https://books.example/{url}",
  - edit:
      '    return': "    if not url.startswith(\"https://books.example/\"):\n        return \"no\", 400\n    return"
