reads: [history]
fires_when: Everyone who worked on 60% of the code has left
severity: low
rank: 49
message: Everyone who worked on {orphaned_percent:.0f}% of the product code left over a year before the last commit.
reason: Nobody who still works on the project wrote that code, so changes to it are slower and riskier.
fix: Ask who can explain it, and allow time to learn it.
repair: {title: Have a second person learn the code, days: [3, 10], per: line of code, latest: soon, kind: people}
question:
  seller: Who can explain and release this code, and for how long can we reach them?
when: {orphaned_percent: 60}
fires:
  - evidence: history(orphaned_percent=80)
    says: 80%
silent:
  - evidence: history(orphaned_percent=20)
