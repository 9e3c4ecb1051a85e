original_intent: Let a school's office post lost items with a photo, and let parents search for them.
known_gaps:
  - A JSON file is the database, read and rewritten whole on each request
  - Synchronous file calls block the event loop in every handler
  - Photos are resized inside the request
  - Photos are kept on the local disk, so a second server cannot show them
  - The list of items has no pagination
  - Uploads have no rate limit
key_files:
  - server.js
  - items.js
