reads: [audit]
fires_when: Its runtime or framework is no longer supported. Low for a runtime's first year, and a framework's first three months
severity: medium
rank: 37
message: It is tied to {names}.
reason: It gets no more security fixes, and the upgrade grows harder each year.
fix: Move to a supported version.
repair: {title: Move to supported versions, days: [0.5, 3], per: place, earliest: soon}
question:
  seller: Which versions run in production, and what has kept you from upgrading?
  candidate: How did you choose these versions, and how would you keep them current?
what_if: {audit: {end_of_life: []}}
fires:
  - evidence: >-
      audit(end_of_life=[EndOfLife(product="Django", series="2.2", ended="2022-04-11", days_since=1100,
      location=SOMEWHERE)])
    says: Django 2.2
silent:
  - evidence: audit()
