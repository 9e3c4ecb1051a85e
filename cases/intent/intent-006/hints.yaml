original_intent: >-
  A feature-flag service with percentage rollouts, kept in Redis, guarded by API keys, and pushing changes to clients.
known_gaps:
  - The README says flags are stored in Redis, but they are in a Map in process memory
  - The README says writes need an API key, but no route has authentication
  - Rollouts are described as sticky for each user, but isEnabled uses Math.random
  - The WebSocket stream in the README does not exist
  - The documented DELETE /flags route does not exist
  - The README says to run npm test and docker compose, but there is no test script and no Compose file
key_files:
  - README.md
  - src/server.ts
  - src/flags.ts
