reads: [suite]
fires_when: Tests fail by its own fault. Low up to 2% of them, and high when most do
severity: medium
proof: reproduced
rank: 12
message: '{failing} of {ran:#test} {failing:~fail}.'
variants:
  alike: '{failing} of {ran:#test} {cause:sentence}'
  caused: '{failing} of {ran:#test} {failing:~fail}; {which} {cause:sentence}'
reason: Either the code or the test is wrong, and a suite that is always red hides new failures.
fix: Fix the commonest cause first.
repair: {title: Fix the failing tests, days: [0.25, 1], per: cause of failure}
question:
  seller: When did all the tests last pass, and where? Can we see that run?
  candidate: When did all the tests last pass, and where? Can we see that run?
fires:
  - evidence: suite(LIBRARY, failures(1, "hang"))
    says: 1 of 201 tests fails; it hangs.
  - evidence: suite(LIBRARY, failures(3))
    says: '3 of 203 tests fail with: AssertionError.'
silent:
  - evidence: suite(LIBRARY, blocked(4), failures(3, fault="incomplete_copy"))
