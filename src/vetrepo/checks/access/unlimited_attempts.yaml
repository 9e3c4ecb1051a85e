title: Guesses are not limited
severity: medium
rank: 49
harm: null
message: Nothing limits attempts at `{subject}`, so {detail} can be guessed by brute force.
reason: A program tries a million six-digit codes in hours, unless a proxy in front throttles it.
fix: Limit the attempts for each account and each address.
repair: {title: Limit attempts to sign in, days: [0.25, 1], kind: safety}
names:
  signs_in: "*login* *signin* token password session"
  checks_a_code: "*verif*otp* *otp*verif* *verif*2fa* *2fa*verif* *verif*totp* *verify*code* *checkotp* *validateotp*"
  limits: [ratelimit, rate_limit, rate-limit, limiter, throttl, limit_req, too many, too_many, attempts, lockout, captcha, axes, tokenbucket, allauth, defender, "rack-attack", bucket4j]
  everywhere: "package.json *requirements*.txt pyproject.toml pom.xml gemfile *.conf caddyfile *middleware* */middleware*/*auth* *.module.ts"
  stock_views: "*.LoginView *.TokenObtainPairView"
in_any_language: true
fires:
  - says: a one-time code
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/verify-otp", (req, res) => res.json(isRight(req.body.otp)));
        app.listen(3000);
silent:
  - why: It is limited.
    edit:
      "app.post": "app.use(require(\"express-rate-limit\")());\napp.post"
