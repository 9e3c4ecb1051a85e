title: Its messages are never sent
severity: medium
rank: 23
message: 'Its messages reach nobody: `{subject}` {detail}.'
reason: Users wait for a link, a code or a receipt that never comes.
fix: Send them through a mail service, from a domain of your own.
names:
  senders: send*mail* send*sms* sendotp*
  trial_senders: onboarding@resend.dev
  django_senders: send_mail EmailMessage EmailMultiAlternatives PasswordResetView allauth
  stand_ins: "*mock* *fake* *console* *dummy* *dev* *log*"
  recoveries: "*forgot* *requestreset* *resetrequest* *request*passwordreset*"
  sending: "*send* *mail* *notif* delay applyasync addtask enqueue* publish emit dispatch"
  proofs: "*link* *token* *code* *otp* *url*"
  idle: promise settimeout resolve stringify join map date now toisostring tolocale* format
fires:
  - says: "`POST /forgot-password`"
    files:
      app.py: |
        import secrets
        from flask import Flask
        app = Flask(__name__)
        @app.post("/forgot-password")
        def forgot():
            print(f"Reset link: /reset?key={secrets.token_hex()}")
            return "A link has been sent."
  - says: "`sendEmail`"
    files:
      app.js: |
        const express = require("express");
        const app = express();
        function sendEmail(to, text) {
          console.log(to, text);
        }
        app.post("/orders", (req, res) => res.json(sendEmail(req.user.email, "Thank you")));
        app.listen(3000);
  - says: EMAIL_BACKEND
    files:
      settings.py: EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
      urls.py: |
        from django.core.mail import send_mail
        from django.urls import path
        urlpatterns = [path("", lambda request: send_mail("Receipt", "Thank you", None, [request.user.email]))]
  - says: a sender for trials
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/orders", (req, res) => resend.emails.send({ from: "Shop <onboarding@resend.dev>", to: req.user.email }));
        app.listen(3000);
  - says: EMAIL_BACKEND
    like: 2
    files:
      production.py: EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
silent:
  - {like: 2, files: {production.py: EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"}}
  - {like: 3, edit: {'from: "': 'from: process.env.SENDER || "'}}
  - edit: {'    return "A': "    mail.send(compose())\n    return \"A"}
  - {like: 1, edit: {"  console.log": "  mailer.deliver(to, text);\n  console.log"}}
