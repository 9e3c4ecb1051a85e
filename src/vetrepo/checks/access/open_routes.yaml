title: Open without signing in
severity: high
rank: 6
# `detail` is a deed: delete any booking
message: 'Anyone can {detail} without signing in: `{subject}` is open to strangers.'
also: "{detail} (`{subject}`)"
reason: Unless something outside this code checks the caller, whoever finds the address can do it.
fix: Require a signed-in user on each of these routes, and check that the data is that user's.
names:
  of_a_sign_in: authenticat authoriz authoris security jwt bearer apikey api-key api_key token session
in_any_language: true
in_java_and_go: true
fires:
  - says: read other people's `Order` records
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Order = mongoose.model("Order", new mongoose.Schema({ item: String, total: Number, quantity: Number, isPaid: Boolean }));
        app.get("/orders", async (req, res) => {
          const orders = await Order.find();
          res.json({ orders });
        });
        app.listen(3000);
  - says: change any `orders` record
    files:
      supabase/functions/ship/index.ts: |
        import { createClient } from "npm:@supabase/supabase-js@2";
        const client = createClient(Deno.env.get("SUPABASE_URL"), Deno.env.get("SUPABASE_SERVICE_ROLE_KEY"));
        Deno.serve(async (req) => {
          const { orderId } = await req.json();
          await client.from("orders").update({ shipped: true }).eq("id", orderId);
          return new Response(req.headers.get("origin"));
        });
  - says: "`removeBooking`"
    files:
      package.json: '{"private": true, "dependencies": {"next": "15"}}'
      app/actions.js: |
        "use server";
        export async function removeBooking(id) {
          await Booking.findByIdAndDelete(id);
        }
      app/page.jsx: |
        "use client";
        import { removeBooking } from "./actions";
        export default () => <button onClick={() => removeBooking(1)} />;
  - says: "`DELETE /books/{id}`"
    files:
      go.mod: "module shelf\nrequire github.com/gin-gonic/gin v1.9.0"
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func main() {
          r := gin.Default()
          r.DELETE("/books/:id", func(c *gin.Context) { remove(c.Param("id")) })
          r.Run()
        }
silent:
  - why: Knowing the link is the proof.
    edit: {'"/orders"': '"/orders/:token"'}
  - like: 2
    edit: {"  await Booking": "  if (!(await require('next-auth').getServerSession())) return;\n  await Booking"}
  - why: A figure is nobody's data.
    edit:
      "Order.find()": "Order.countDocuments()"
  - why: It asks who is calling.
    edit:
      "Order.find()": "Order.find({ buyer: req.user.id })"
  - why: Row policies apply to the public key.
    like: 1
    edit:
      "SERVICE_ROLE": "ANON"
