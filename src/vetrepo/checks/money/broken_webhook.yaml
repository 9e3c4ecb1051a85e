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
  - says: with the public key
    files:
      package.json: '{"private": true, "dependencies": {"next": "15"}}'
      supabase/migrations/1_start.sql: |
        create table profiles (id uuid primary key, plan text);
        alter table profiles enable row level security;
      app/api/hook/route.js: |
        import { createClient } from "@supabase/supabase-js";
        export async function POST(request) {
          const event = stripe.webhooks.constructEvent(await request.text());
          const database = createClient(process.env.SUPABASE_URL, process.env.SUPABASE_ANON_KEY);
          await database.from("profiles").update({ plan: "pro" }).eq("id", event.id);
        }
  - says: current_period_end
    files:
      package.json: '{"private": true, "dependencies": {"next": "15"}}'
      app/api/hook/route.js: |
        import Stripe from "stripe";
        const stripe = new Stripe(process.env.KEY, { apiVersion: "2025-11-17.clover" });
        export async function POST(request) {
          const event = stripe.webhooks.constructEvent(await request.text());
          save(new Date(event.data.object.current_period_end * 1000));
        }
silent:
  - edit: {"express.json()": "'/api', express.json()"}
  - {like: 1, edit: {"true": "false"}}
  - {like: 3, edit: {ANON_KEY: SERVICE_ROLE_KEY}}
  - {like: 4, edit: {2025-11-17.clover: "2024-06-20"}}
  - {like: 4, edit: {object.current: "object.items.data[0].current"}}
