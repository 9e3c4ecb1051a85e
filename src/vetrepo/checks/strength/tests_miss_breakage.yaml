reads: [strength]
fires_when: The tests noticed under 70% of five or more deliberate bugs
severity: medium
rank: 14
message: We broke the code on purpose in {tried:#place} that the tests run; the tests noticed {noticed}.
reason: The tests run this code and pass when it is wrong, so a green run promises less than it seems to.
fix: Add a check for each change that went unnoticed, and for its neighbours.
repair: {title: Make the tests check results, days: [1, 3], per: test, earliest: soon}
question:
  seller: Which real bug have the tests caught lately?
  candidate: Pick one of your tests. What mistake in the code would make it fail?
fires:
  - evidence: strength(checked=6)
    says: noticed 10
silent:
  - evidence: strength()
