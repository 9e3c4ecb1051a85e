reads: [linters]
fires_when: The linter finds an undefined name or the like. Low under one in a thousand lines
severity: medium
rank: 28
theme: bugs
message: The linter finds {likely_bugs:#likely bug}.
variants:
  one: 'The linter finds 1 likely bug: {first:sentence}'
  many: 'The linter finds {likely_bugs} likely bugs, such as: {first:sentence}'
same_cause_as: broken-operation broken-page
reason: Mistakes such as an undefined name fail as soon as that line runs.
fix: Look at each place, and run a linter on every change.
repair: {title: Fix the likely bugs, days: [0.05, 0.25], per: likely bug}
when: {likely_bugs: 1}
fires:
  - evidence: >-
      lint(likely_bugs=1, examples=[LintHit(rule="F821", message="Undefined name `total`", location=SOMEWHERE,
      likely_bug=True)])
    says: '1 likely bug: Undefined name'
silent:
  - evidence: lint(findings=90)
