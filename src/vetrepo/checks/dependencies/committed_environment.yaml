reads: [architecture]
fires_when: Installed packages came with the code
severity: medium
rank: 32
message: Installed packages came with the code, in {names}.
reason: Installed packages suit one machine only, and nobody can tell whether they were edited.
fix: Remove the folder from version control, and install from a lock file.
repair: {title: Take the installed packages out, days: [0.25, 1]}
lists: {of: committed_environments, at: ""}
what_if: {architecture: {committed_environments: []}}
fires:
  - evidence: architecture(committed_environments=["node_modules"])
    says: in node_modules
silent:
  - evidence: 'architecture(files_by_role={"vendored": 40})'
