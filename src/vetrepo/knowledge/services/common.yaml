# Outside services, known by their libraries and their hosts.
name: Stripe
kind: payments
packages: stripe @stripe/stripe-js
hosts: api.stripe.com
examples:
  - files:
      pay.js: |
        import Stripe from "npm:stripe@14"
        fetch("https://api.resend.com/emails", { method: "POST" })
    gives:
      services: [Stripe, Resend]
--- {name: PayPal, kind: payments, packages: "paypalrestsdk @paypal/checkout-server-sdk @paypal/react-paypal-js", hosts: "*.paypal.com"}
--- {name: Razorpay, kind: payments, packages: "razorpay", hosts: "api.razorpay.com"}
--- {name: Braintree, kind: payments, packages: "braintree"}
--- {name: Paddle, kind: payments, packages: "@paddle/paddle-node-sdk", hosts: "*.paddle.com"}
--- {name: Mercado Pago, kind: payments, packages: "mercadopago", hosts: "api.mercadopago.com"}
--- {name: SendGrid, kind: email, packages: "sendgrid @sendgrid/mail", hosts: "api.sendgrid.com"}
--- {name: Resend, kind: email, packages: "resend", hosts: "api.resend.com"}
--- {name: Mailgun, kind: email, packages: "mailgun.js mailgun-js", hosts: "api*.mailgun.net"}
--- {name: Postmark, kind: email, packages: "postmark postmarker", hosts: "api.postmarkapp.com"}
--- {name: SMTP, kind: email, packages: "nodemailer smtplib flask_mail django.core.mail fastapi_mail"}
--- {name: Twilio, kind: messages, packages: "twilio", hosts: "api.twilio.com"}
--- {name: Slack, kind: messages, packages: "slack_sdk @slack/web-api @slack/bolt", hosts: "*slack.com"}
--- {name: Telegram, kind: messages, packages: "telegram telegraf node-telegram-bot-api", hosts: "api.telegram.org"}
--- {name: Pusher, kind: messages, packages: "pusher pusher-js"}
--- {name: OpenAI, kind: model, packages: "openai @ai-sdk/openai langchain_openai", hosts: "api.openai.com"}
--- {name: Anthropic, kind: model, packages: "anthropic @anthropic-ai/sdk @ai-sdk/anthropic", hosts: "api.anthropic.com"}
--- {name: Gemini, kind: model, packages: "google.generativeai google.genai @google/generative-ai @google/genai", hosts: "generativelanguage.googleapis.com"}
--- {name: Groq, kind: model, packages: "groq groq-sdk", hosts: "api.groq.com"}
--- {name: OpenRouter, kind: model, hosts: "openrouter.ai"}
--- {name: Lovable AI, kind: model, hosts: "ai.gateway.lovable.dev"}
--- {name: AWS, kind: storage, packages: "boto3 aws-sdk @aws-sdk", hosts: "*.amazonaws.com"}
--- {name: Google Cloud, kind: storage, packages: "google.cloud @google-cloud", hosts: "storage.googleapis.com"}
--- {name: Azure, kind: storage, packages: "azure @azure", hosts: "*.windows.net"}
--- {name: Cloudinary, kind: storage, packages: "cloudinary", hosts: "api.cloudinary.com"}
--- {name: Supabase, kind: backend, packages: "supabase @supabase", hosts: "*.supabase.co"}
--- {name: Firebase, kind: backend, packages: "firebase firebase-admin firebase_admin", hosts: "*.firebaseio.com"}
--- {name: Auth0, kind: auth, packages: "auth0 @auth0", hosts: "*.auth0.com"}
--- {name: Clerk, kind: auth, packages: "@clerk", hosts: "api.clerk.com"}
--- {name: Algolia, kind: search, packages: "algoliasearch", hosts: "*.algolia.net"}
--- {name: Elasticsearch, kind: search, packages: "elasticsearch @elastic/elasticsearch"}
--- {name: Google Maps, kind: maps, packages: "googlemaps @googlemaps @react-google-maps/api", hosts: "maps.googleapis.com"}
--- {name: Mapbox, kind: maps, packages: "mapbox-gl @mapbox", hosts: "api.mapbox.com"}
--- {name: Sentry, kind: monitoring, packages: "sentry_sdk @sentry", hosts: "*.sentry.io"}
--- {name: Datadog, kind: monitoring, packages: "ddtrace dd-trace", hosts: "*.datadoghq.com"}
--- {name: PostHog, kind: monitoring, packages: "posthog posthog-js posthog-node", hosts: "*.posthog.com"}
