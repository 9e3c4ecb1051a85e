title: Payment notices fail
severity: high
rank: 14
message: "Stripe's notices of payment cannot get through `{subject}`: {detail}."
reason: Customers are charged, and the application never learns of it.
fix: Mend the webhook, and send it a test event.
fires:
  - says: the body is parsed
    files:
      app.js: |
        const express = require("express");
        const stripe = require("stripe")(process.env.KEY);
        const app = express();
        app.use(express.json());
        app.post("/webhook", express.raw({ type: "*/*" }), (req, res) => {
          res.json(stripe.webhooks.constructEvent(req.body, req.get("stripe-signature"), process.env.SECRET));
        });
        app.listen(3000);
  - says: config.toml
    files:
      supabase/config.toml: "[functions.hook]\nverify_jwt = true\n"
      supabase/functions/hook/index.ts: |
        Deno.serve(async (req) => Response.json(await stripe.webhooks.constructEventAsync(await req.text())));
  - {says: fails on Deno, like: 1, edit: {EventAsync: Event}}
silent:
  - edit: {"express.json()": "'/api', express.json()"}
  - {like: 1, edit: {"true": "false"}}
