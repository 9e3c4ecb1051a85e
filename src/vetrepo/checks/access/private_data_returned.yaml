severity: high
rank: 14
# `detail` is what: users' password hashes
message: '`{subject}` returns {detail} in its response.'
reason: What was meant to stay on the server, or to reach only its owner, is handed to whoever asks.
fix: Name the fields that a response may hold, and send codes only to their owner's mailbox or phone.
names:
  filters_everywhere: tojson classserializerinterceptor exclude* serialize* defaultscope
  own_account: me profile *profile current* user account
