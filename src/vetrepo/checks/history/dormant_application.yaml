reads: [history]
fires_when: An application has had no commit, or no new code, for two years
severity: medium
rank: 24
message: This application's last commit was {days_since_last_commit:ago}.
variants:
  code: The last commit that added to this application's code was {days_since_code_commit:ago}.
reason: A library can be finished, but an application's dependencies go on ageing and miss security fixes.
fix: Allow time to upgrade its dependencies before adding to it.
repair: {title: Upgrade the dependencies, days: [0.05, 0.25], per: old package, earliest: soon}
question:
  seller: Is it still in use? Does what is running match this code?
what_if: {history: {days_since_last_commit: 0, days_since_code_commit: 0}}
fires:
  - evidence: history(idle_days=1100), dependencies(library=False, lock_file="uv.lock")
    says: 3 years ago
  - evidence: history(days_since_code_commit=1100), dependencies(library=False, lock_file="uv.lock")
    says: application's code was 3 years ago
silent:
  - evidence: history(idle_days=3000)
  - evidence: history(days_since_code_commit=90), dependencies(library=False, lock_file="uv.lock")
