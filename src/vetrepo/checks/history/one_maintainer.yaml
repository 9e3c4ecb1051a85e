reads: [history]
fires_when: The bus factor is 1, after twelve active months, and the project is still worked on. Medium for an application
severity: low
rank: 48
message: Most of the work rests on one person.
variants:
  counted: Most of the work rests on one person, who made {most} of its {commits} commits.
reason: If that person leaves, much of what is known about the code leaves too.
fix: Agree on a hand-over, or have a second person review and release changes.
repair: {title: Have a second person learn the code, days: [3, 10], per: line of code, latest: soon, kind: people}
question:
  seller: Who can explain and release this code, and for how long can we reach them?
when: {active_months: 12}  # a take-home or a young project has one author by its nature
fires:
  - evidence: history(bus_factor=1)
    says: one person
  - evidence: history(bus_factor=1, commits=160)
    says: who made 150 of its 160 commits
silent:
  - evidence: history(bus_factor=1, authors=1, active_months=1, commits=9)
  - evidence: history(bus_factor=1, idle_days=1100)
