reads: [suite]
fires_when: A test failed, then passed
severity: low
proof: reproduced
rank: 45
message: '{count:#test} failed, then passed when run again: {names:3}.'
reason: People learn to ignore a suite that fails at random.
fix: Remove their reliance on timing, order or chance.
repair: {title: Bring back the unreliable and skipped tests, days: [0.5, 2], per: part}
lists: {of: flaky, at: null}
fires:
  - evidence: suite(flaky=["test_clock"])
    says: test_clock
silent:
  - evidence: suite(LIBRARY, failures(1))
