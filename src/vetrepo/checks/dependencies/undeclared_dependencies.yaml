reads: [dependencies]
fires_when: It imports third-party packages and has no manifest
severity: high
rank: 21
in_a_plan: stops-a-run
message: It imports {undeclared}, and declares no dependencies.
reason: Whoever installs it has to guess which packages, and which versions, the author had.
fix: List them, with their versions, in a manifest.
repair: {title: List and lock the dependencies, days: [0.25, 1]}
when: {undeclared: true}
what_if: {dependencies: {undeclared: []}}
fires:
  - evidence: dependencies(undeclared=["flask", "yaml"])
    says: imports flask and yaml
silent:
  - evidence: dependencies(runtime=0)
