severity: medium
rank: 23
message: "Sellers are never paid by this code: `{subject}` takes each sale into the platform's own account, and there is no payout anywhere."
reason: Every seller must be paid by hand, and holding other people's money may need a licence.
fix: Use the provider's product for marketplaces, such as Stripe Connect.
repair: {title: Build the payouts, days: [3, 10], earliest: soon}
names:
  sellers: seller sellerid vendorid hostid providerid creatorid freelancerid teacherid tutorid instructorid
  payouts: "*payout* transfers transferdata */transfer* applicationfee* stripeaccount* *subaccount* *withdraw* onbehalfof *settlement*"
fires:
  - says: "`POST /checkout` takes each sale"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const stripe = require("stripe")(process.env.KEY);
        app.post("/checkout", async (req, res) => {
          res.json(await stripe.paymentIntents.create({ amount: 500, metadata: { seller_id: req.body.seller } }));
        });
        app.listen(3000);
silent:
  - why: The provider passes the money on.
    edit:
      "amount: 500": "amount: 500, transfer_data: { destination: account }"
