reads: [audit]
fires_when: It claims a permissive licence, and always loads a package under strong copyleft
severity: high
red_flag: true
rank: 34
message: Its licence is {license.expression}, but it is built on {names}.
reason: Whoever passes on a program that includes copyleft code must offer all of it under that licence.
fix: Replace the package, buy another licence for it, or change the project's. Ask a lawyer.
repair: {title: Settle the licence conflict, days: [1, 10]}
question:
  seller: Has a lawyer looked at the licences of what it is built on?
when: {license: true}
lists: {of: copyleft, where: {conflict: true}, named: "{it.name} under {it.license}"}
at: license.location
fires:
  - evidence: audit(copyleft=[Copyleft(name="qt", license="GPL-3.0", location=SOMEWHERE, conflict=True)])
    says: GPL-3.0
silent:
  - evidence: audit(copyleft=[Copyleft(name="qt", license="GPL-3.0", location=SOMEWHERE, conflict=False)])
