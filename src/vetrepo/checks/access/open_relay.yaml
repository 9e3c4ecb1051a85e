title: Anyone can use its paid services
severity: high
rank: 22
message: '{detail} through `{subject}`.'
reason: Strangers use such routes for spam, fraud or free computing, and the owner gets the bill or the ban.
fix: Require a signed-in user, limit each one's use, and choose the recipient and the text on the server.
names:
  calls: fetch post send sendmail sendemail sendmessage create parse generate* *text
  recipients: to toemail recipient* 
  texts: html body message content text subject
  limits: "*ratelimit* *throttl* *captcha* *turnstile* *limit *limiter*"
  allowances: "*credit* *quota* *usage* *subscri* *plan *tier *premium* *balance* *limit* *entitle* *trial* *payment*"
  senders: "send*mail*"
fires:
  - says: Anyone can send any message
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mailer = require("nodemailer").createTransport({});
        app.post("/notify", async (req, res) => {
          await mailer.sendMail({ to: req.body.to, html: req.body.html });
          res.end();
        });
        app.listen(3000);
  - says: AI bill
    files:
      app.py: |
        from fastapi import FastAPI
        from openai import OpenAI
        app, client = FastAPI(), OpenAI()
        @app.get("/search")
        def search(query: str):
            return client.responses.create(input=query)
  - says: Anyone can send any message
    files:
      supabase/functions/send-email/index.ts: |
        Deno.serve(async (req) => {
          const { to, html } = await req.json();
          const server = await Deno.connect({ hostname: Deno.env.get("SMTP_HOST") });
          await server.write(encode(`To: ${to}\r\n\r\n${html}`));
        });
  - says: Anyone who signs up
    files:
      app.py: |
        from flask import Flask, request
        from flask_login import login_required
        from openai import OpenAI
        app, client = Flask(__name__), OpenAI()
        @app.post("/register")
        def register():
            return "Welcome"
        @app.post("/ask")
        @login_required
        def ask():
            return client.responses.create(input=request.form["question"])
  - says: AI bill
    why: A limit on a query's rows is none on the route's use.
    files:
      app.js: |
        const app = require("express")(), mongoose = require("mongoose"), OpenAI = require("openai");
        const Dish = mongoose.model("Dish", new mongoose.Schema({ name: String }));
        app.post("/advice", async (req, res) => {
          const dishes = await Dish.find().limit(5);
          res.json(await new OpenAI().responses.create({ input: req.body.question + dishes }));
        });
        app.listen(3000);
silent:
  - like: 1
    edit: {"def search": "@limiter.limit('5/minute')\ndef search"}
  - why: A contact form writes to the owner.
    edit:
      "req.body.to": "process.env.OWNER"
  - {like: 3, edit: {"    return client": "    spend_a_credit()\n    return client"}}
