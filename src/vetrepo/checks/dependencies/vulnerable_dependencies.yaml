reads: [audit]
fires_when: What it runs on has a known vulnerability. Its severity follows the worst
severity: medium
rank: 35
message: >-
  What it runs on has {total:#known vulnerability|known vulnerabilities}: {tally:5}. First is {worst.id} in {package},
  {remedy}.
reason: These flaws are public, so attackers know them too. Whether this code can reach them was not tested.
fix: Upgrade to the fixed versions, the worst first.
repair: {title: Fix the known vulnerabilities, days: [0.1, 0.5], per: flawed package}
question:
  seller: Which versions run in production, and what has kept you from upgrading?
  candidate: How did you choose these versions, and how would you keep them current?
what_if: {audit: {vulnerabilities: []}}
fires:
  - evidence: audit(vulnerabilities=[flaw()])
    says: fixed in 1.1
silent:
  - evidence: audit(vulnerabilities=[flaw(scope="development")])
