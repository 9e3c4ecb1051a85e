reads: [strength]
fires_when: Of five or more deliberate bugs that did not crash, a test's own check caught under 15%
severity: high
rank: 13
message: We broke the code on purpose in {tried:#place} that the tests run; a test's own check caught {caught}.
variants:
  crashed: >-
    We broke the code on purpose in {tried:#place} that the tests run; a test's own check caught {caught}. In {others}
    more, the code crashed or hung.
reason: Tests that only call the code stay green while it gives wrong answers.
fix: Make each test compare a result with the one that is expected.
repair: {title: Make the tests check results, days: [1, 3], per: test, earliest: soon}
question:
  seller: Which real bug have the tests caught lately?
  candidate: Pick one of your tests. What mistake in the code would make it fail?
fires:
  - evidence: strength(checked=0)
    says: caught none. In 4 more
silent:
  - evidence: strength(checked=8)
