title: A payment can count twice
severity: high
rank: 13
message: 'One payment can be counted again and again: `{subject}` adds to `{detail}` each time, and never looks whether it already has.'
reason: A customer who repeats the request, or a provider that sends an event twice, gets more than was paid for.
fix: Store each payment's id under a unique constraint, in the same transaction as the credit.
names:
  confirms: "*verif* *confirm* *success* *hook* *callback* *complete*"
  references: "*session* *intent* *reference* *paymentid *eventid *orderid *transactionid *status"
  accounts: "*user *users *profile *profiles *wallet *wallets account accounts"
  remembers: "*idempot* *already* *processed* *duplicate*"
fires:
  - says: "`credits`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Receipt = mongoose.model("Receipt", new mongoose.Schema({ sessionId: String }));
        const stripe = require("stripe")(process.env.KEY);
        app.post("/verify-payment", async (req, res) => {
          const paid = await stripe.checkout.sessions.retrieve(req.body.session);
          await save({ credits: req.user.credits + paid.amount_total });
          res.end();
        });
        app.listen(3000);
  - why: It looks up only the balance.
    edit:
      'const stripe': "const User = mongoose.model('User', new mongoose.Schema({ credits: Number }));\nconst stripe"
      "  await save": "  await User.findOne({ id: paid.customer });\n  await save"
silent:
  - why: It keeps a receipt.
    edit:
      "  await save": "  if (await Receipt.findOne({ sessionId: paid.id })) return res.end();\n  await save"
