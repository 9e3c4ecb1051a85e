original_intent: Record fridge temperatures, and text the pharmacist on duty before the medicines spoil.
known_gaps:
  - The CI workflow only runs the linter, never the tests
  - The health check always answers ok, without touching the database
  - Nothing monitors the service, so a silent sensor or a dead server raises no alert
  - send_alarm swallows a failed text message
  - Logging is print statements only
  - Tables come from create_all at start-up, with no migrations
  - The SMS gateway's password is hard-coded in settings.py
  - Deployment is manual, by ssh and git pull
  - The SQLite database lives inside the container with no volume, so each release erases the readings
key_files:
  - .github/workflows/ci.yml
  - RELEASING.md
  - coldroom/main.py
  - coldroom/alarms.py
expected_difficulty_areas:
  - CI, a container and a health route all exist, so a checklist passes them
