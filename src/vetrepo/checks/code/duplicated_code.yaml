reads: [architecture]
fires_when: A fifth or more of the product code is duplicated
severity: medium
rank: 92
is_headline: false
message: '{duplicated_percent:.0f}% of the product code is duplicated.'
reason: A fix made in one copy is easily missed in the others.
fix: Move the largest repeated blocks into one shared function each.
repair: {title: Merge the duplicated code, days: [1, 3], per: duplicated line, earliest: later}
when: {duplicated_percent: 20}
at: clones.places
what_if: {architecture: {duplicated_percent: 0}}
fires:
  - evidence: architecture(duplicated_percent=28.2)
    says: 28%
silent:
  - evidence: architecture(duplicated_percent=11)
