title: A secret code is given away
severity: critical
rank: 7
message: '`{subject}` returns the secret `{detail}` to whoever asks for it, so it proves nothing about who they are.'
reason: A code is meant to reach only its owner's mailbox or phone. With it, a stranger can take over an account or confirm what it guards.
fix: Send the code to its owner, and leave it out of the response.
names:
  codes: >-
    otp otpcode onetimecode onetimepassword devotp resettoken resetcode resetlink reseturl resetpasswordtoken passwordresettoken
    verifylink magiclink loginlink signinlink verificationcode verifycode confirmationkey authorizationkey
  in_a_reset: token
  resets: "*forgot* *forget* *requestreset* *sendotp* *sendcode*"
  modes: debug *env environment isdev* *mode
fires:
  - says: "`resetToken`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/forgot-password", async (req, res) => {
          const made = require("crypto").randomUUID();
          await mail(req.body.email, made);
          res.json({ sent: true, resetToken: made });
        });
        app.listen(3000);
  - says: "`resetToken`"
    edit:
      "app.post": "const db = new (require(\"pg\").Pool)({ connectionString: process.env.DATABASE_URL });\napp.post"
      "  const made": "  const found = await db.query(\"select id from users\");\n  if (!found) return res.end();\n  const made"
silent:
  - why: It is only mailed.
    edit:
      ", resetToken: made": ""
  - why: Only in development.
    edit:
      "resetToken: made": "resetToken: process.env.NODE_ENV === \"development\" ? made : null"
