reads: [build]
fires_when: It needed a workaround
severity: medium
rank: 23
message: We had to find out that it needs {names}.
reason: Each newcomer has to find this out again, since the project's own files do not call for it.
fix: Remove the need for it, or put it in the project's configuration.
repair: {title: Write down the set-up, days: [0.25, 0.5], per: part}
question:
  seller: Can you show it being installed and started on a clean machine?
  candidate: Can you show it being installed and started on a clean machine?
fires:
  - evidence: build(help=[Help(text="an older Node", workaround=True)])
    says: needs an older Node.
silent:
  - evidence: build(help=[Help(text="a PostgreSQL server")])
