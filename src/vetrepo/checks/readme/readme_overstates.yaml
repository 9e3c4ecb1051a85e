reads: [readme]
fires_when: A claim in the README does not hold. High from three
severity: medium
rank: 17
message: '{count:#claim} in the README {count:~do not hold}: {quotes}. {why}'
reason: The README describes more than was delivered, so its other promises need checking too.
fix: Ask where the missing work is. Value the project by its code, and correct the README.
repair: {title: Correct the README, days: [0.25, 1]}
question:
  seller: The README describes more than we were given. Where is the rest?
  candidate: The README describes more than the code does. What was left out, and why?
fires:
  - evidence: readme("coverage")
    says: 98% coverage
silent:
  - evidence: readme("file")
