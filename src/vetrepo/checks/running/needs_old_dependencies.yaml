reads: [build]
fires_when: It does better with the releases of its day
severity: medium
rank: 22
message: Today's releases of its dependencies break it; it works better with those of {worked_as_of}.
reason: Its dependencies have moved on, so a fresh install gets releases that it was not written for.
fix: Lock the versions that work, then upgrade them one at a time.
repair: {title: Upgrade the dependencies, days: [0.05, 0.25], per: old package, earliest: soon}
question:
  seller: Which versions run in production, and what has kept you from upgrading?
  candidate: How did you choose these versions, and how would you keep them current?
when: {worked_as_of: true}
fires:
  - evidence: build(worked_as_of="2019-04-02")
    says: those of 2019-04-02
silent:
  - evidence: untried_build()
