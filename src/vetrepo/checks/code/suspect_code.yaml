reads: [linters]
fires_when: The linter finds a definition that another replaces, or a line that never runs
severity: low
rank: 90
theme: bugs
is_headline: false
message: 'The linter doubts {count:#line}. The first: {first:sentence}'
reason: A definition that another replaces, or a line that never runs, is often a step that was forgotten.
fix: 'Look at each place: finish what it was for, or delete it.'
repair: {title: Look at the doubtful lines, days: [0.05, 0.25], per: place}
# The linters count these as untidiness, since they are sometimes meant.
names: {rules: B023 F811 no-async-promise-executor no-unreachable}
fires:
  - evidence: lint(examples=[LintHit(rule="F811", message="`tax` is redefined", location=SOMEWHERE)])
    says: '`tax` is redefined'
silent:
  - evidence: lint(examples=[LintHit(rule="F401", message="`os` is unused", location=SOMEWHERE)])
