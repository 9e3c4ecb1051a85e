reads: [suite]
fires_when: Over 30% of the written tests, and at least three, check nothing
severity: medium
rank: 25
theme: unfinished
message: '{hollow} of {written_tests} written tests check nothing.'
reason: A test with no check passes whatever the answer is, so the suite is smaller than it looks.
fix: Make each one check a result, or delete it.
repair: {title: Make the tests check results, days: [1, 3], per: test, earliest: soon}
question:
  seller: Which real bug have the tests caught lately?
  candidate: Pick one of your tests. What mistake in the code would make it fail?
fires:
  - evidence: suite(asserting_tests=50)
    says: 150 of 200 written tests
silent:
  - evidence: suite(asserting_tests=170)
