original_intent: Take cafés' bread orders until the evening cut-off, and give the bakers one list of what to bake.
known_gaps:
  - No CI runs the tests before a release
  - Deployment is a manual rsync and ssh script that kills the process, with downtime and no rollback
  - There is no Dockerfile or other reproducible runtime
  - There is no health check endpoint
  - Logging is console.log only, with no levels or structure
  - No monitoring, metrics or alerting would tell anyone that it is down
  - The schema is created and altered at start-up, with no migrations
  - The database host, password and port are hard-coded in config.js, not read from the environment
  - Nothing backs up the database
key_files:
  - deploy.sh
  - src/config.js
  - src/db.js
  - src/server.js
