reads: [suite]
fires_when: It installs, and its tests cannot start
severity: high
proof: reproduced
rank: 10
message: '{stage.summary:sentence}'
reason: Tests that cannot start protect nothing, and suggest that nobody has run them lately.
fix: Fix the error that stops them, and run them on every change.
repair: {title: Get the test suite working, days: [0.5, 3], per: part}
question:
  seller: When did all the tests last pass, and where? Can we see that run?
  candidate: When did all the tests last pass, and where? Can we see that run?
fires:
  - evidence: 'idle_suite(outcome="broken", stage=stage("fails", "project", "Its tests cannot start: no conftest"))'
    says: cannot start
silent:
  - evidence: idle_suite(stage=stage("fails", "environment"))
