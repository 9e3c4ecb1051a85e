reads: [audit]
fires_when: Its own licence limits what a new owner, or a user of the library, may do
severity: medium
rank: 33
message: >-
  Its licence is {name}, a copyleft one: whoever passes on a copy, changed or not, must offer its source under the same terms.
variants:
  network: >-
    Its licence is {name}, a copyleft one: whoever hosts a changed version for others, or passes on a copy, must offer its source
    under the same terms.
  restricted: Its licence ({name}) is not one of the usual open-source ones, and may forbid commercial use or resale.
reason: Only those who hold the copyright, which may be every past contributor, can let a buyer close the code or change the terms.
fix: Find out who holds the copyright, and have a lawyer read the terms against your plans.
repair: {title: Settle the licences, days: [0.25, 1], latest: before, kind: people}
question:
  seller: Who holds the copyright in each contribution, and can you license all of it on other terms?
fires:
  - evidence: audit(license=License(expression="AGPL-3.0-only", kind="strong_copyleft", location=SOMEWHERE))
    says: whoever hosts a changed version
  - evidence: audit(license=License(expression="BUSL-1.1", kind="other", location=SOMEWHERE))
    says: may forbid commercial use
silent:
  - evidence: audit()
