severity: high
rank: 13
message: 'One payment can be counted again and again: `{subject}` adds to `{detail}` each time, and never looks whether it already has.'
reason: A customer who repeats the request, or a provider that sends an event twice, gets more than was paid for.
fix: Store each payment's id under a unique constraint, in the same transaction as the credit.
names:
  confirms: "*verif* *confirm* *success* *hook* *callback* *complete*"
  references: "*session* *intent* *reference* *paymentid *eventid *orderid *transactionid *status id"
  remembers: "*idempot* *already* *processed* *duplicate*"
