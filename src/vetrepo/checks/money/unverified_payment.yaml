severity: high
rank: 11
message: 'A customer can get things without paying: `{subject}` records a payment as made {detail}.'
reason: Whatever the customer's browser says is believed, so orders that are marked paid may never have been.
fix: Mark a payment as made only when the provider confirms it to the server.
names:
  not_the_customers: "*hook* admin* *cod *cash* *seed* *refund* *manual* *invoice* *bill* *expense*"
  verifies: "*hmac* verify* constructevent* *signature* new"
  look_ups: "*.checkout.sessions.retrieve *.paymentIntents.retrieve *.checkout.Session.retrieve *.PaymentIntent.retrieve"
