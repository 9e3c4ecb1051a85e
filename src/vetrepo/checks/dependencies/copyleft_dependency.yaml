reads: [audit]
fires_when: It depends on a package under strong copyleft
severity: low
rank: 41
message: It depends on {names}.
reason: Shipping copyleft code with a product, or with the AGPL serving it, can oblige you to publish your source.
fix: Check how it is used before you distribute or sell the product.
repair: {title: Settle the licences, days: [0.25, 1], latest: before, kind: people}
question:
  seller: Has a lawyer looked at the licences of what it is built on?
lists: {of: copyleft, where: {conflict: false}, named: "{it.name} under {it.license}"}
fires:
  - evidence: audit(copyleft=[Copyleft(name="qt", license="GPL-3.0", location=SOMEWHERE, conflict=False)])
    says: GPL-3.0
silent:
  - evidence: audit(copyleft=[Copyleft(name="qt", license="GPL-3.0", location=SOMEWHERE, conflict=True)])
