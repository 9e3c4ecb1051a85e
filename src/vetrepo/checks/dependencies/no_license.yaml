reads: [audit]
fires_when: A library states no licence
severity: low
rank: 44
message: It is packaged for others to install, and states no licence.
reason: Without a licence, nobody else has the right to use or pass on the code.
fix: Ask the owner for a licence in writing.
repair: {title: Settle the licences, days: [0.25, 1], latest: before, kind: people}
question:
  seller: Who owns the code, and will they license it in writing?
fires:
  - evidence: audit(license=None)
    says: no licence
silent:
  - evidence: audit(license=None), dependencies(library=False, lock_file="uv.lock")
