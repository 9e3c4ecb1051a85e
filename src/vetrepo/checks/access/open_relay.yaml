severity: high
rank: 22
message: '{detail} through `{subject}`.'
reason: Strangers use such routes for spam, fraud or free computing, and the owner gets the bill or the ban.
fix: Require a signed-in user, limit each one's use, and choose the recipient and the text on the server.
names:
  calls: fetch post send sendmail sendemail sendmessage create generate* *text
  recipients: to toemail recipient* 
  texts: html body message content text subject
  limits: "*ratelimit* *throttl* *captcha* *turnstile* limit"
