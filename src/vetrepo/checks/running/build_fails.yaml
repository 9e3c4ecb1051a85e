reads: [build]
fires_when: It does not build, by its own fault or because its dependencies moved on
severity: high
rank: 8
in_a_plan: stops-a-run
message: 'It does not build: {build.summary:sentence}'
reason: What cannot be built cannot be released.
fix: Fix the errors that the build prints, and build on every change.
repair: {title: Make it build and start, days: [0.5, 3], per: part}
question:
  seller: Can you show it being installed and started on a clean machine?
  candidate: Can you show it being installed and started on a clean machine?
when: {build.status: fails, build.fault.is_the_projects: true}
at: build.location
what_if: {build: {build: {status: passes, fault: null}}}
fires:
  - evidence: build(build=stage("fails", "drift", "No module named x"))
    says: 'It does not build: No module'
silent:
  - evidence: build(build=stage("fails", "environment", "No module named x"))
