title: It pays twice
severity: critical
by_use: true
message: 'Asking twice pays twice: `{subject}` moves the money again each time that it is repeated.'
reason: A customer can repeat the request for as long as there is money to take.
fix: Record that it was paid, in the same transaction as the payment, and refuse a second request.
