reads: [strength]
fires_when: No test runs some function of high or critical risk
severity: medium
rank: 16
message: 'No test runs {untested_risky_count} of its {risky_functions:#risky function}: {names}.'
variants:
  many: No test runs {untested_risky_count} of its {risky_functions:#risky function}, such as {names}.
reason: The most tangled code is the likeliest to break when changed, and here nothing would say so.
fix: Pin down what each one does with tests before changing it.
repair: {title: Test the risky functions, days: [0.25, 0.5], per: untested function, earliest: soon}
question:
  seller: How do you know that a change has broken nothing? What broke last, and who noticed?
  candidate: With another hour, what would you test first, and why that?
fires:
  - evidence: strength(risky_functions=2, untested_risky_count=1, untested_risky=[function()])
    says: checkout
silent:
  - evidence: strength(risky_functions=2)
