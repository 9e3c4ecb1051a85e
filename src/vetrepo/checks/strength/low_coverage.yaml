reads: [strength]
fires_when: The tests run under 60% of the product code. High under 25%
severity: medium
rank: 15
message: The tests run only {coverage_percent:g}% of the product code.
reason: Code that no test runs can break with nobody knowing.
fix: Add tests for the files with the most code that never runs.
repair: {title: Write tests, days: [1.5, 4], per: line to cover, earliest: soon}
question:
  seller: How do you know that a change has broken nothing? What broke last, and who noticed?
  candidate: With another hour, what would you test first, and why that?
what_if: {strength: {coverage_percent: 90}}  # which earns full marks
fires:
  - evidence: strength(coverage=40)
    says: 40%
silent:
  - evidence: strength(coverage=70)
