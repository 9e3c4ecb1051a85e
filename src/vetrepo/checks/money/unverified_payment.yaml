severity: high
rank: 11
message: 'A customer can get things without paying: `{subject}` records a payment as made {detail}.'
reason: Whatever the customer's browser says is believed, so orders that are marked paid may never have been.
fix: Mark a payment as made only when the provider confirms it to the server.
names:
  buys: purchase* buy* topup* recharge*
  signed_ids: razorpayorderid
  own_ids: id orderid bookingid appointmentid courseid
  not_the_customers: "*hook* admin* *cod *cash* *seed* *refund* *manual* *invoice* *bill* *expense*"
  verifies: "*hmac* verify* constructevent* *signature* new"
  look_ups: "*.checkout.sessions.retrieve *.paymentIntents.retrieve *.checkout.Session.retrieve *.PaymentIntent.retrieve"
fires:
  - says: without asking the payment provider
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ item: String, total: Number, quantity: Number, isPaid: Boolean }));
        const stripe = require("stripe")(process.env.KEY);
        app.post("/orders/:id/pay", async (req, res) => {
          await Order.findByIdAndUpdate(req.params.id, { isPaid: true });
          res.end();
        });
        app.listen(3000);
  - says: whether the payment went through
    edit:
      "  await Order": "  const found = await stripe.checkout.sessions.retrieve(req.body.session);\n  await Order"
  - says: on the signature of any other payment
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ isPaid: Boolean, gatewayId: String }));
        app.post("/orders/verify", async (req, res) => {
          if (sign(req.body.razorpay_order_id) !== req.body.razorpay_signature) return res.sendStatus(400);
          await Order.updateOne({ _id: req.body.orderId }, { isPaid: true });
          res.end();
        });
        app.listen(3000);
  - says: by adding to `credits`
    edit: {"/orders/:id/pay": "/buy-credits/:id", "isPaid: true": "credits: req.user.credits + req.body.count"}
  - says: from the customer's own browser
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2", "react": "18", "react-dom": "18", "vite": "5"}}'
      index.html: <script type="module" src="/src/main.jsx"></script>
      src/main.jsx: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        import { Route } from "react-router-dom";
        createRoot(root).render(<Route path="/till" element={<Till />} />);
        function Till({ id }) {
          return <button onClick={() => client.from("orders").update({ payment_status: "paid" }).eq("id", id)}>Pay</button>;
        }
      supabase/migrations/1.sql: |
        create table orders (id int, user_id uuid, payment_status text);
        alter table orders enable row level security;
        create policy edits on orders for update using (auth.uid() = user_id or public.has_role(auth.uid(), 'clerk'));
silent:
  - {why: The database refuses a customer's write., like: -1, edit: {"auth.uid() = user_id or ": ""}}
  - why: The provider says that it was paid.
    like: 1
    edit:
      "  await Order": "  if (found.payment_status !== \"paid\") return res.sendStatus(402);\n  await Order"
  - why: An administrator records it.
    edit:
      "/pay\", ": "/pay\", requireAdmin, "
