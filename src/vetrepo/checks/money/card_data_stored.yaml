title: It keeps customers' card details
severity: high
rank: 8
message: "It keeps payment cards in its own database: the table `{subject}` holds {detail}."
fires_when: A table holds the security codes of payment cards.
reason: The card networks forbid keeping a security code at all. One leak brings fines, and the loss of the right to take cards.
fix: Let a payment provider collect and keep the cards, and erase those that are stored.
in_java_and_go: true
names:
  codes: "*cvv *cvc *cvv2 cardsecuritycode"
  numbers: "*cardnumber cardno ccnumber"
fires:
  - says: "`Card` holds `cardNumber` and `cvv`"
    files:
      server.js: |
        const express = require("express");
        const mongoose = require("mongoose");
        const Card = mongoose.model("Card", new mongoose.Schema({ cardNumber: String, cvv: String }));
        const app = express();
        app.post("/cards", async (req, res) => res.json(await Card.create(req.body)));
        app.listen(3000);
silent:
  - why: It may be a library's card.
    edit: {"cvv: String": "holder: String"}
