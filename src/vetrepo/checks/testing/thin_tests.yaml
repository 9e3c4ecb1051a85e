reads: [suite]
fires_when: Under one real test for each 100 lines, from 300 lines
severity: medium
rank: 26
theme: unfinished
message: It has only {tests:#real test} for {project.lines} lines of product code.
reason: So few tests can reach only a small part of the code.
fix: Add tests around the riskiest functions before changing them.
repair: {title: Write tests, days: [1.5, 4], per: line to cover, earliest: soon}
question:
  seller: How do you know that a change has broken nothing? What broke last, and who noticed?
  candidate: With another hour, what would you test first, and why that?
when: {project.lines: 300}
fires:
  - evidence: suite(passed=5)
    says: only 5 real tests for 2,000 lines
silent:
  - evidence: suite(passed=25)
