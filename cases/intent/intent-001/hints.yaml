original_intent: >-
  A small rota where clinic staff see their shifts and swap them. A contractor then set out to move it from Express and
  MongoDB to TypeScript, Fastify and PostgreSQL, so that swaps could be transactional.
known_gaps:
  - The TypeScript rewrite in next/ was abandoned; npm start still runs the old Express server and nothing reaches the new code
  - Two data layers for the same shifts coexist, Mongoose in lib/ and Prisma in next/
  - approveSwap and requestSwap in the rewrite only throw, so swaps, the reason for the rewrite, were never ported
  - The README describes Fastify and PostgreSQL as the running stack, while production is Express and MongoDB
  - The changelog's 2.0.0 says that the legacy server was removed, but it is still there and package.json is at 1.6.2
  - The history turns back after the contractor's last commit in June; all later work, such as the overnight fix, went only to the old code
  - The only tests cover the unused rewrite; the live routes have none
key_files:
  - package.json
  - server.js
  - next/app.ts
  - next/swaps.ts
  - lib/hours.js
expected_difficulty_areas:
  - lib/calendar.js has an old look, but is live and sound
  - The README and the changelog agree with each other, and both are wrong
