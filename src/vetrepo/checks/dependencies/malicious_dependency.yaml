reads: [audit]
fires_when: It depends on a release that is known to be malware
severity: high
red_flag: true
rank: 33
theme: hazards
message: 'It depends on known malware: {names}.'
reason: That release was made to attack whoever installs it, and a developer's machine holds the keys to the rest.
fix: Remove it, rebuild each machine that installed it, and replace the secrets that those machines held.
repair: {title: "Remove the malware, and replace the secrets that it could reach", days: [1, 5], kind: safety}
lists:
  of: vulnerabilities
  where: {malicious: true}
  named: "{it.package.name} {it.package.version} ({it.id})"
  at: package.location
fires:
  - evidence: 'audit(vulnerabilities=[flaw(scope="development").model_copy(update={"id": "MAL-1"})])'
    says: MAL-1
silent:
  - evidence: audit(vulnerabilities=[flaw(rating="critical")])
