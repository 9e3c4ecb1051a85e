reads: [dependencies]
fires_when: An application has no lock file, and half or more of its dependencies are not pinned
severity: medium
rank: 31
message: It has no lock file, and {loose} of {runtime:#runtime dependency|runtime dependencies} {loose:~are} not pinned.
reason: Each install may get other versions, so the application can break with no change to its code.
fix: Commit a lock file.
repair: {title: List and lock the dependencies, days: [0.25, 1]}
when: {library: false, lock_file: false, runtime: 1}
what_if: {dependencies: {lock_file: a lock file}}
fires:
  - evidence: dependencies(library=False, pinned=1)
    says: 3 of 4
silent:
  - evidence: dependencies(open=4)
  - evidence: dependencies(library=False, pinned=3)
