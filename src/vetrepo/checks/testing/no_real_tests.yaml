reads: [suite, architecture]
fires_when: It has none, or only empty, skipped or generated ones
severity: high
rank: 11
theme: unfinished
message: '{lack}'
variants:
  read: Reading the code finds no tests.
  apart: It has no tests of its own. Some lie outside every sub-project, and were not run.
reason: Nothing will warn whoever changes the code that they broke it.
fix: Write tests for the paths that matter most, beginning with the riskiest functions.
repair: {title: Write tests, days: [1.5, 4], per: line to cover, earliest: soon}
question:
  seller: How do you know that a change has broken nothing? What broke last, and who noticed?
  candidate: With another hour, what would you test first, and why that?
fires:
  - evidence: no_suite()
    says: It has no tests.
  - evidence: >-
      no_suite().model_copy(update={'data': no_suite().data | {'test_lines': 90}})
    says: 90 lines of test scripts
silent:
  - evidence: suite_left_out()
  - evidence: no_suite(Project(path="site", ecosystem="node", lines=40))
