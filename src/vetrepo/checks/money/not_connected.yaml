title: It is not connected to the real service
severity: medium
rank: 14
harm: hollow
message: In {within}, the address `{subject}` is fixed in the code and is {detail}.
reason: This code has never run against the real service.
fix: Open the account, take its address from the environment, and try it from start to finish.
repair: {title: Connect it to the real services, days: [1, 3], per: finding}
in_config: true
names:
  placeholders: "your* https://your* *placeholder* https://example.* https://xyz*"
  switches: "*env* *mode *sandbox* *test* *prod* *live* debug"
  test_hosts: "*sandbox* uat.* test.* testpayment.* *preprod* rcepay.*"
fires:
  - says: no real payment
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/pay", async (req, res) => res.json(await fetch("https://api-m.sandbox.paypal.com/v2/checkout/orders")));
        app.listen(3000);
  - says: a placeholder
    edit: {'fetch("https://api-m.sandbox.paypal.com/v2/checkout/orders")': 'createClient("https://your-project.supabase.co")'}
silent:
  - edit: {sandbox.: ""}
  - edit: {'fetch(': 'fetch(process.env.PAYPAL_URL || '}
