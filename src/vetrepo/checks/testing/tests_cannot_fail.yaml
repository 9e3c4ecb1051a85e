reads: [suite]
fires_when: Our planted failing test is reported as passing
severity: critical
proof: reproduced
red_flag: true
rank: 1
theme: hazards
message: 'The suite cannot fail: we planted a failing test, and it was reported as passing.'
reason: A suite that cannot fail shows green whatever the code does, so its results mean nothing.
fix: Find the hook or setting that hides failures, remove it, and ask why it was there.
repair: {title: Get the test suite working, days: [0.5, 3], per: part}
question:
  seller: Why are the tests set up to pass whatever happens, and since when?
  candidate: Why are the tests set up to pass whatever happens, and since when?
when: {planted_test: passed}
what_if: {suite: {planted_test: failed, stage: {status: passes, fault: null}}}
fires:
  - evidence: suite(planted_test="passed")
    says: cannot fail
silent:
  - evidence: suite(planted_test="not_run")
