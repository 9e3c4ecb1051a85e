reads: [build]
fires_when: It does not start, by its own fault or because its dependencies moved on
severity: high
rank: 9
in_a_plan: stops-a-run
message: 'It does not start: {start.summary:sentence}'
reason: Whoever takes it over must repair it before seeing it work.
fix: Fix the error that it stops with, and write down every setting that it needs.
repair: {title: Make it build and start, days: [0.5, 3], per: part}
question:
  seller: Can you show it being installed and started on a clean machine?
  candidate: Can you show it being installed and started on a clean machine?
when: {start.status: fails, start.fault.is_the_projects: true}
at: start.location
what_if: {build: {start: {status: passes, fault: null}}}
fires:
  - evidence: build(start=stage("fails", "project", "No module named x"))
    says: 'It does not start: No module'
silent:
  - evidence: build(start=stage("fails", "incomplete_copy", "No module named x"))
