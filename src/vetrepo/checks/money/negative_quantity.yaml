severity: medium
rank: 24
message: '`{subject}` accepts a negative `{detail}`, which takes money off instead of adding it.'
reason: A customer can bring a total down to almost nothing, or move money the wrong way.
fix: Refuse anything below one, in the request's schema and in the database.
names:
  quantities: quantity qty
  sales: "*cart* *basket* order orders checkout"
  transfers: "*transfer* *withdraw* sendmoney"
  floors: min* gt ge positive* nonnegative ispositive conint unsigned
fires:
  - says: a negative `quantity`
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ item: String, total: Number, quantity: Number, isPaid: Boolean }));
        app.post("/orders", async (req, res) => {
          const { quantity } = req.body;
          await Order.create({ quantity });
          res.end();
        });
        app.listen(3000);
silent:
  - why: The handler refuses it.
    edit:
      "  await Order": "  if (quantity < 1) return res.sendStatus(400);\n  await Order"
  - why: The model refuses it.
    edit:
      "quantity: Number": "quantity: { type: Number, min: 1 }"
