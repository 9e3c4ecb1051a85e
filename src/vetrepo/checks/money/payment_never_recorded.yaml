title: Payments are never recorded
severity: high
rank: 14
message: 'It never learns who has paid: `{subject}` {detail}.'
reason: Customers are charged and their orders stay unpaid, or else an order is taken for paid on the browser's word.
fix: Receive the provider's signed notice of each payment, and record it against the order.
names:
  check_outs: "*.checkout.sessions.create *.checkout.Session.create"
  asking_verbs: retrieve list search constructEvent constructEventAsync construct_event
  asks: "*.sessions.* *.Session.* *.subscriptions.* *.Subscription.* *.paymentIntents.* *.PaymentIntent.* *.charges.* *.invoices.* *.webhooks.* *.Webhook.*"
  listeners: "*hook*"
  synchronisers: dj-stripe @supabase/stripe-sync-engine @better-auth/stripe
fires:
  - says: "`POST /checkout`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ isPaid: Boolean }));
        const stripe = require("stripe")(process.env.KEY);
        app.post("/checkout", async (req, res) => {
          res.json(await stripe.checkout.sessions.create({ mode: "payment" }));
        });
        app.listen(3000);
  - says: to the log
    edit:
      /checkout: /mpesa/callback
      'res.json(await stripe.checkout.sessions.create({ mode: "payment" }));': "console.log(req.body);\n  res.end();"
silent:
  - edit: {app.listen: "app.post('/stripe/webhook', record);\napp.listen"}
  - why: It asks when the customer comes back.
    edit: {app.listen: "app.get('/done', (req, res) => stripe.checkout.sessions.retrieve(req.query.id));\napp.listen"}
