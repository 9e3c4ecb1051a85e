reads: [dependencies]
fires_when: A manifest cannot be parsed
severity: high
rank: 20
in_a_plan: stops-a-run
message: '{names} cannot be parsed.'
reason: No tool can tell what the project needs from a file that it cannot parse.
fix: Correct the file's syntax.
repair: {title: List and lock the dependencies, days: [0.25, 1]}
lists: {of: unreadable, at: ""}
what_if: {dependencies: {unreadable: []}}
fires:
  - evidence: dependencies(unreadable=["setup.cfg"])
    says: setup.cfg cannot
silent:
  - evidence: dependencies(runtime=0)
