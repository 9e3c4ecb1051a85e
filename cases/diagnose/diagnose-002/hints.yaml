original_intent: >-
  Keep a bicycle shop's online prices in step with its supplier's nightly price list, and keep a local record of every
  price that was sent.
known_gaps:
  - pushPrice retries forever with no limit or delay when the storefront rejects a price
  - The empty catch around recordPrice swallows database errors, so the price history silently loses rows
  - recordPrice builds its SQL from the supplier's product name, which breaks on an apostrophe and allows injection
  - forEach with an async callback is not awaited, so the script reports success and drops its lock before prices are sent
  - The lock file is checked and then written in two steps, so two runs can both take it
  - parseInt cuts the cents off every supplier cost, so prices come out too low
  - There are no tests
key_files:
  - sync.js
  - package.json
