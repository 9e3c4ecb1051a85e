reads: [build]
fires_when: It does not install, by its own fault or because its dependencies moved on
severity: critical
rank: 0
in_a_plan: stops-a-run
message: 'It does not install: {install.summary:sentence}'
reason: Nobody can use, test or change the code until it installs.
fix: Repair the dependency list until a clean machine can install it, then commit a lock file.
repair: {title: Make it install, days: [0.5, 3], per: part}
question:
  seller: Can you show it being installed and started on a clean machine?
  candidate: Can you show it being installed and started on a clean machine?
when: {install.status: fails, install.fault.is_the_projects: true}
at: project.manifest
fires:
  - evidence: build(install=stage("fails", "project", "No module named x"))
    says: 'It does not install: No module'
silent:
  - evidence: build(install=stage("fails", "unknown", "No module named x"))
