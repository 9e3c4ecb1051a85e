title: Payments are never recorded
severity: high
rank: 14
message: 'It never learns who has paid: `{subject}` {detail}.'
reason: Customers are charged and their orders stay unpaid, or else an order is taken for paid on the browser's word.
fix: Receive the provider's signed notice of each payment, and record it against the order.
names:
  check_outs: "*.checkout.sessions.create *.checkout.Session.create *.PaymentIntent.create *.paymentIntents.create razorpay*.order*.create"
  asking_verbs: retrieve list search constructEvent constructEventAsync construct_event fetch fetchPayments createHmac new verify_payment_signature validatePaymentVerification
  asks: "*.sessions.* *.Session.* *.subscriptions.* *.Subscription.* *.paymentIntents.* *.PaymentIntent.* *.charges.* *.invoices.* *.webhooks.* *.Webhook.* razorpay* *.createHmac hmac.new"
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
  - says: "`POST /pay`"
    files:
      app.js: |
        const express = require("express");
        const mongoose = require("mongoose");
        const Razorpay = require("razorpay");
        const Order = mongoose.model("Order", new mongoose.Schema({ total: Number }));
        const app = express();
        app.post("/pay", async (req, res) => res.json(await new Razorpay({}).orders.create({ amount: 900 })));
        app.listen(3000);
silent:
  - edit: {app.listen: "app.post('/stripe/webhook', record);\napp.listen"}
  - why: It asks when the customer comes back.
    edit: {app.listen: "app.get('/done', (req, res) => stripe.checkout.sessions.retrieve(req.query.id));\napp.listen"}
