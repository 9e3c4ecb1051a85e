# Services that send mail and messages. payments.yaml says how to add one.
---
name: SendGrid
kind: email
packages: "sendgrid @sendgrid sendgrid/* sendgrid-ruby com.sendgrid:* github.com/sendgrid/*"
hosts: "api.sendgrid.com smtp.sendgrid.net"
variables: "*SENDGRID_*"
spelled: "anymail.backends.sendgrid"
---
name: Resend
kind: email
packages: "resend resend/* github.com/resend/*"
hosts: "api.resend.com smtp.resend.com"
variables: "*RESEND_API* *RESEND_FROM* *RESEND_KEY"
---
name: Mailgun
kind: email
packages: "mailgun.js mailgun-js mailgun-ruby mailgun/* symfony/mailgun-mailer github.com/mailgun/mailgun-go*"
hosts: "api*.mailgun.net smtp*.mailgun.org"
variables: "*MAILGUN_*"
spelled: "anymail.backends.mailgun"
---
name: Postmark
kind: email
packages: "postmark postmarker postmark-rails symfony/postmark-mailer wildbit/*"
hosts: "api.postmarkapp.com smtp*.postmarkapp.com"
variables: "*POSTMARK_*"
spelled: "anymail.backends.postmark"
---
name: Brevo
kind: email
packages: "@getbrevo sib-api-v3-sdk sib_api_v3_sdk"
hosts: "api.brevo.com api.sendinblue.com smtp-relay.brevo.com smtp-relay.sendinblue.com"
variables: "*BREVO_* *SENDINBLUE_*"
---
name: Mailchimp
kind: email
packages: "@mailchimp mailchimp*"
hosts: "*.api.mailchimp.com *.list-manage.com smtp.mandrillapp.com"
variables: "*MAILCHIMP_*"
--- {name: Mailjet, kind: email, packages: "node-mailjet mailjet_rest", hosts: "api.mailjet.com in-v3.mailjet.com", variables: "*MAILJET_*"}
--- {name: MailerSend, kind: email, packages: "mailersend", hosts: "api.mailersend.com smtp.mailersend.net", variables: "*MAILERSEND_*"}
--- {name: Loops, kind: email, packages: "loops", hosts: "app.loops.so", variables: "*LOOPS_API*"}
--- {name: EmailJS, kind: email, packages: "@emailjs emailjs-com", hosts: "api.emailjs.com", variables: "*EMAILJS_*"}
--- {name: Formspree, kind: email, packages: "@formspree", hosts: "formspree.io", variables: "*FORMSPREE_*"}
--- {name: Web3Forms, kind: email, hosts: "api.web3forms.com", variables: "*WEB3FORMS_*"}
---
name: Gmail
kind: email
packages: "yagmail"
hosts: "smtp.gmail.com smtp.googlemail.com gmail.googleapis.com"
variables: "*GMAIL_*"
spelled: "service:gmail"
--- {name: Outlook mail, kind: email, hosts: "smtp.office365.com smtp-mail.outlook.com"}
--- {name: Zoho Mail, kind: email, hosts: "smtp*.zoho.*"}
---
name: SMTP
kind: email
packages: "nodemailer smtplib aiosmtplib flask_mail django.core.mail fastapi_mail phpmailer/* mailkit *:spring-boot-starter-mail lettre *gomail* */go-mail"
variables: "*SMTP_* EMAIL_HOST* MAIL_SERVER MAIL_USERNAME MAIL_PASSWORD"
is_generic: true
---
name: Twilio
kind: messages
packages: "twilio twilio/* twilio-ruby com.twilio.sdk:* github.com/twilio/*"
hosts: "api.twilio.com verify.twilio.com"
variables: "*TWILIO_*"
--- {name: Vonage, kind: messages, packages: "@vonage vonage nexmo", hosts: "*.nexmo.com", variables: "*VONAGE_* *NEXMO_*"}
--- {name: MSG91, kind: messages, packages: "msg91*", hosts: "api.msg91.com control.msg91.com", variables: "*MSG91_*"}
--- {name: Fast2SMS, kind: messages, packages: "fast-two-sms", hosts: "*fast2sms.com", variables: "*FAST2SMS_*"}
--- {name: Africa's Talking, kind: messages, packages: "africastalking", hosts: "api*.africastalking.com", variables: "*AFRICAS*TALKING_*"}
--- {name: WhatsApp Business, kind: messages, variables: "*WHATSAPP_*TOKEN *WHATSAPP_PHONE_NUMBER_ID"}
---
name: Slack
kind: messages
packages: "slack_sdk slack_bolt @slack github.com/slack-go/*"
hosts: "hooks.slack.com"
variables: "*SLACK_*"
spelled: "slack.com/api/"
---
name: Discord
kind: messages
packages: "discord discord.js discord_webhook github.com/bwmarrin/discordgo"
variables: "*DISCORD_*TOKEN *DISCORD_*SECRET *DISCORD_WEBHOOK*"
spelled: "discord.com/api/"
---
name: Telegram
kind: messages
packages: "telegram telegraf telebot aiogram grammy node-telegram-bot-api"
hosts: "api.telegram.org"
variables: "*TELEGRAM_*TOKEN *TELEGRAM_CHAT*"
--- {name: Pusher, kind: messages, packages: "pusher pusher-js pusher/*", variables: "PUSHER_*"}
--- {name: Ably, kind: messages, packages: "ably @ably", variables: "*ABLY_API*"}
--- {name: OneSignal, kind: messages, packages: "*onesignal*", hosts: "api.onesignal.com cdn.onesignal.com", variables: "*ONESIGNAL_*"}
--- {name: Stream, kind: messages, packages: "stream-chat* @stream-io getstream", variables: "*STREAM_API*"}
--- {name: Agora, kind: messages, packages: "agora-*", variables: "*AGORA_*"}
--- {name: LiveKit, kind: messages, packages: "livekit* @livekit", hosts: "*.livekit.cloud", variables: "*LIVEKIT_*"}
--- {name: Daily, kind: messages, packages: "@daily-co", hosts: "api.daily.co", variables: "*DAILY_API*"}
--- {name: ZEGOCLOUD, kind: messages, packages: "@zegocloud", variables: "*ZEGO_*"}
--- {name: Zoom, kind: messages, packages: "@zoom", hosts: "api.zoom.us", variables: "*ZOOM_*SECRET *ZOOM_*KEY"}
--- {name: Intercom, kind: messages, packages: "@intercom intercom-client", hosts: "widget.intercom.io api.intercom.io", variables: "*INTERCOM_*"}
--- {name: Crisp, kind: messages, packages: "crisp-sdk-web", hosts: "client.crisp.chat", variables: "*CRISP_*"}
--- {name: Tawk.to, kind: messages, hosts: "embed.tawk.to"}
