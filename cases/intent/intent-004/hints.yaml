original_intent: >-
  A command with no dependencies that checks the links in Markdown files once, and fails a CI job if any is dead. It is
  drifting into a hosted uptime monitor with paid plans.
known_gaps:
  - The project pivoted from a one-shot link checker to a hosted uptime monitor
  - The README promises zero dependencies, but package.json has express, got and node-cron
  - The README says that a dead link gives exit code 1, but the command now always exits with 0
  - check.js and probe.js are two implementations of checking a URL, with fetch and with got, and disagree on redirects
  - Nothing imports plans.js, so the paid tiers are not enforced
  - The changelog announces Slack alerts, but notify is a stub
  - The serve command and MONITOR_PORT are undocumented
key_files:
  - bin/deadlink.js
  - src/check.js
  - src/monitor/probe.js
  - package.json
expected_difficulty_areas:
  - The loss of the exit code is one line, in a commit about something else
  - extract.js is untouched and sound
