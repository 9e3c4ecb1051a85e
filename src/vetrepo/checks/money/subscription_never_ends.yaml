title: Subscriptions never end
severity: high
rank: 16
message: 'It never learns who stops paying: `{subject}` records a new subscription, and nothing handles its cancellation or a failed payment.'
reason: Customers keep what they paid for once, and the count of subscribers is too high.
fix: Handle the provider's notices of cancelled and unpaid subscriptions.
names:
  check_outs: "*.checkout.sessions.create *.checkout.Session.create"
  completed: checkout.session.completed
  endings: customer.subscription invoice.
  asks: "*.subscriptions.retrieve *.subscriptions.list *.Subscription.retrieve *.Subscription.list"
  synchronisers: dj-stripe @supabase/stripe-sync-engine @better-auth/stripe
fires:
  - says: POST /webhook
    files:
      app.js: |
        const express = require("express");
        const stripe = require("stripe")(process.env.KEY);
        const app = express();
        app.post("/subscribe", async (req, res) => {
          res.json(await stripe.checkout.sessions.create({ mode: "subscription", line_items: plan() }));
        });
        app.post("/webhook", async (req, res) => {
          const event = stripe.webhooks.constructEvent(req.body, req.headers["stripe-signature"], process.env.HOOK);
          if (event.type === "checkout.session.completed") await upgrade(event.data.object);
          res.end();
        });
        app.listen(3000);
silent:
  - edit: {'mode: "subscription"': 'mode: "payment"'}
  - edit: {"  res.end();": "  if (event.type === \"customer.subscription.deleted\") await downgrade(event.data.object);\n  res.end();"}
  - why: It asks the provider instead.
    edit: {app.listen: "app.get(\"/plan\", async (req, res) => res.json(await stripe.subscriptions.list(mine(req))));\napp.listen"}
