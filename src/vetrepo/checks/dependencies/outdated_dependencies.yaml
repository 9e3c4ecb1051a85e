reads: [audit]
fires_when: >-
  A quarter of its dependencies, and at least three, are over two years behind. Medium from half, in an application
severity: low
rank: 39
message: >-
  {old} of {total:#runtime dependency|runtime dependencies} are more than two years behind; {oldest.package.name} is
  at {oldest.package.version}, not {oldest.latest}.
reason: Years of changes have to be absorbed at once when a security fix forces an upgrade.
fix: Upgrade one package at a time, the oldest first.
repair: {title: Upgrade the dependencies, days: [0.05, 0.25], per: old package, earliest: soon}
question:
  seller: Which versions run in production, and what has kept you from upgrading?
  candidate: How did you choose these versions, and how would you keep them current?
what_if: {audit: {standings: {days_behind: null}}}
fires:
  - evidence: audit(standings=[standing(name, days_behind=900 * (name < "e")) for name in "abcdef"])
    says: 4 of 6
silent:
  - evidence: audit(standings=[standing(name, days_behind=900 * (name < "b")) for name in "abcdef"])
