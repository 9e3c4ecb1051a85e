severity: high
rank: 12
message: 'The checkout is a mock-up: `{subject}` asks for a card, yet the code has no payment provider, so no money is ever taken.'
reason: It cannot earn anything until payments are built, and people type real card numbers into it.
fix: Take payments through a provider's own checkout, and confirm each on the server.
repair: {title: Build the payments, days: [3, 8]}
names:
  card_codes: "*cvv* *cvc*"
  templates: "*.html *.ejs *.hbs *.vue *.svelte *.jinja* *.j2"
