original_intent: Take the week's delivery addresses, and give each driver a short route by the next morning.
known_gaps:
  - The API starts a Python process with execFileSync inside the request, which blocks every other request
  - Node and Python exchange data through fixed JSON files in /tmp, so two plans at once overwrite each other
  - The planner geocodes every address again on each run, one call at a time, with no cache
  - The geocoding call has no timeout
  - The van's capacity is duplicated in JavaScript and Python, with different values
  - The planner opens a new database connection for each stop
  - nightly.sh ignores failures and nothing monitors it, so drivers can get yesterday's route
  - The planner's Python dependencies are not declared, and no container holds the two runtimes
key_files:
  - api/server.js
  - planner/plan.py
  - planner/geocode.py
  - nightly.sh
expected_difficulty_areas:
  - The quadratic nearest-neighbour search looks like the bottleneck, but geocoding costs far more
