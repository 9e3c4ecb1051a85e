reads: [audit]
fires_when: It runs on a framework with one of the few critical flaws that are known without asking OSV
severity: high
rank: 16
message: >-
  It runs on {first.package.name} {first.package.version}, whose published flaw {first.id} lets {first.summary}. It is fixed in
  {first.fixed_in}.
reason: Attackers search the internet for this flaw, so a site that has run this version may have been broken into already.
fix: Upgrade at once, and replace every secret that the server held.
repair: {title: Upgrade the framework and replace its secrets, days: [0.25, 1], kind: safety}
question:
  seller: Which version runs in production, and since when?
lists: {of: critical_flaws, named: "{it.id}", at: package.location}
what_if: {audit: {critical_flaws: []}}
fires:
  - evidence: audit(critical_flaws=[flaw()])
    says: It is fixed in 1.1
silent:
  - evidence: audit()
