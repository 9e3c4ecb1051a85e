title: Notices from outside can be forged
severity: high
message: 'Anyone can forge a notice, such as of a payment: `{subject}` accepts webhooks {detail}.'
reason: The application acts on it as if the provider had sent it.
fix: Always verify the sender's signature, and refuse to start without the secret.
rank: 15
fires_when: A webhook verifies no signature, or skips it when a setting is missing.
fires:
  - says: without verifying a signature
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/webhooks/stripe")
        def handle():
            event = request.json
            mark_paid(event["id"])
            return "ok"
  - says: is not set
    files:
      app.py: |
        import os
        import stripe
        from flask import Flask, request
        app = Flask(__name__)
        SECRET = os.getenv("WEBHOOK_SECRET")
        @app.post("/webhook")
        def handle():
            if SECRET:
                event = stripe.Webhook.construct_event(request.data, request.headers["Stripe-Signature"], SECRET)
            else:
                event = request.json
            return mark_paid(event)
  - says: when its secret is not set
    files:
      app.py: |
        import hmac
        from flask import Flask, request
        app = Flask(__name__)
        def verify(body, given):
            if not app.config["WEBHOOK_SECRET"]:
                return True
            return hmac.compare_digest(sign(body), given)
        @app.post("/webhooks/razorpay")
        def hook():
            return "ok" if verify(request.data, request.headers["X-Signature"]) else ("no", 400)
  - says: "`POST /mpesa/callback`"
    files:
      app.js: |
        const app = require("express")(), mongoose = require("mongoose");
        const Bill = mongoose.model("Bill", new mongoose.Schema({ isPaid: Boolean }));
        app.post("/mpesa/callback", async (req, res) => res.json(await Bill.updateOne({ _id: req.body.id }, { isPaid: true })));
        app.listen(3000);
silent:
  - edit:
      request.json: verify_event(request)
  - why: It registers one.
    edit:
      /webhooks/stripe: /webhooks
  - like: 1
    edit:
      event = request.json: return "not set up", 500
