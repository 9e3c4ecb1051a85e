original_intent: >-
  Let guests reply with the code on their card and choose a meal, and give the couple a guest list and a seating plan.
known_gaps:
  - The router in routes/admin.js is never mounted, so the couple cannot reach the guest list
  - sendConfirmation is a stub, so guests get no email
  - Nothing imports seating.js, and no route offers a seating plan
  - The reply's seats and meal are stored without validation
  - Replies are kept in process memory and are lost on restart
  - ADMIN_PASSPHRASE is required but documented nowhere
  - There are no tests, and the test script is npm's placeholder
key_files:
  - app.js
  - routes/rsvp.js
  - routes/admin.js
  - store.js
