title: Customers set their own price
severity: high
rank: 10
# `detail` is the fields, in ticks: `price` and `total`
message: 'A customer can set their own price: `{subject}` trusts the {detail} that the browser sends.'
reason: Anyone can edit a request, so anything can be bought for any amount, and revenue figures cannot be relied on.
fix: Work out every amount on the server, from the prices that it stores.
names:
  prices: "*price priceper* *amount total subtotal grandtotal *cost *fare"
  own_choice: "admin* *donat* *topup* *deposit* *tip *wallet* *fund* *payout* *refund* *withdraw* *transfer* *bid *bids *offer* *hook* *credit*"
  own_money: "*donat* *topup* *wallet*"  # the payer may choose the amount
in_java_and_go: true
fires:
  - says: "`total`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ item: String, total: Number, quantity: Number, isPaid: Boolean }));
        app.post("/orders", async (req, res) => {
          const { item, total } = req.body;
          await Order.create({ item, total: Number(total) });
          res.end();
        });
        app.listen(3000);
  - says: "`price`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const stripe = require("stripe")(process.env.KEY);
        app.post("/checkout", async (req, res) => {
          const lines = req.body.items.map((each) => ({ price_data: { unit_amount: each.price * 100 } }));
          res.json(await stripe.checkout.sessions.create({ line_items: lines }));
        });
        app.listen(3000);
  - says: "`price`"
    files:
      app.js: |
        const stripe = require("stripe")(process.env.KEY);
        const app = require("express")();
        app.post("/pay", async (req, res) => {
          res.json(await stripe.paymentIntents.create({ amount: parseFloat(req.body.price.replace("$", "")) * 100 }));
        });
        app.listen(3000);
silent:
  - why: It looks the price up.
    edit:
      "Number(total)": "(await Item.findById(item)).price * req.body.quantity"
  - why: It is compared with the real one.
    edit:
      "  await Order": "  if (total !== priceOf(item)) return res.sendStatus(400);\n  await Order"
  - why: The prices are the server's.
    like: 1
    edit:
      "each.price": "PRICES[each.id]"
