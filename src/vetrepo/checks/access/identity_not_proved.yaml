severity: critical
rank: 7
message: 'Anyone can {detail} any account: `{subject}` asks for no proof that it is theirs.'
reason: Knowing an email address or a phone number is enough to take over an account, an administrator's too.
fix: Check a password, or a code that was sent to the account's owner, before going on.
names:
  resets: "*password* *reset*"
  accounts: "*email* *phone* *mobile* username userid id user"
  proofs: "*token* *otp* *code* *pin *secret* *key *answer* oldpassword currentpassword *credential* *signature* hash *session*"
  verifies: verify* *verifyotp* check*token check*otp decode isvalid validate*token* authorize*
  issues: jsonwebtoken.sign jwt.sign jwt.encode jose.jwt.encode *.login_user *.create_access_token django.contrib.auth.login *.for_user
