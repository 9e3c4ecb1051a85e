title: Accounts can be taken over
severity: critical
rank: 7
message: 'Anyone can {detail} any account: `{subject}` asks for nothing that only its owner could give.'
reason: Knowing an email address or a phone number is enough to take over an account, an administrator's too.
fix: Check a password, or a code that was sent to the account's owner, before going on.
names:
  resets: "*password* *reset* *forgot*"
  accounts: "*email* *phone* *mobile* username userid id user"
  proofs: "*token* *otp* *code* *pin *secret* *key *answer* oldpassword currentpassword *credential* *signature* hash *session*"
  passwords: "*password* pwd pass"
  verifies: verify* *verifyotp* check*token check*otp decode isvalid validate*token* authorize*
  issues: jsonwebtoken.sign jwt.sign jwt.encode jose.jwt.encode *.login_user *.create_access_token django.contrib.auth.login *.for_user @nestjs/jwt.*.sign*
fires:
  - says: set a new password for any account
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ email: String, password: String, role: String }));
        app.post("/reset-password", async (req, res) => {
          const { email, newPassword } = req.body;
          await User.updateOne({ email }, { password: hashed(newPassword) });
          res.end();
        });
        app.listen(3000);
  - says: sign in to any account
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const User = mongoose.model("User", new mongoose.Schema({ email: String, password: String, role: String }));
        const jwt = require("jsonwebtoken");
        app.post("/verify", async (req, res) => {
          const { email, otp } = req.body;
          if (!otp || otp.length !== 4) return res.sendStatus(400);
          const user = await User.findOne({ email });
          res.json(jwt.sign({ id: user.id }, process.env.KEY));
        });
        app.listen(3000);
silent:
  - why: The token is only mailed.
    like: 1
    edit: {res.json(jwt: mail(jwt}
  - why: It needs the mailed token.
    edit:
      "updateOne({ email }": "updateOne({ email, reset: req.body.token }"
  - why: It compares the code.
    like: 1
    edit:
      "  res.json(": "  if (user.sent !== otp) return res.sendStatus(400);\n  res.json("
