original_intent: Let the teams in one pub answer on their phones and watch a live scoreboard.
known_gaps:
  - Every phone polls the whole scoreboard twice a second, where the server should push changes
  - The scoreboard runs one query for each team (N+1)
  - The current question is kept in process memory, so only one worker can run
  - SQLite takes one writer at a time, and a new connection is opened for each request
  - Scoring is duplicated in Python and TypeScript, with different speed bonuses
  - The scoreboard has no pagination
  - It is served by Flask's development server in debug mode
key_files:
  - server/app.py
  - client/src/board.ts
  - client/src/points.ts
