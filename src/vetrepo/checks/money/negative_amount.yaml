severity: critical
by_use: true
message: 'A customer can give themselves money: `{subject}` accepts a negative `{detail}`, and their balance rises.'
reason: Anyone with an account can take whatever sum they like.
fix: Refuse any amount that is not above zero, on the server.
