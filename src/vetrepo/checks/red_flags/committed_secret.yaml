reads: [red_flags]
fires_when: A secret is in the code or its history
severity: critical
red_flag: true
rank: 3
message: The code holds {kinds:3}.
variants:
  removed: The history still holds {kinds:3}, taken out of the files in {commits}.
reason: Anyone who has had a copy of the code can use it. We did not try whether it still works.
fix: Revoke it, issue a new one and keep that outside the repository. Deleting the line is not enough.
repair: {title: Replace the exposed secrets, days: [0.25, 0.5], per: place, latest: soon, kind: safety}
question:
  seller: Is this secret still in use, who has had a copy of the code, and when was it last replaced?
  candidate: How would you keep secrets out of the repository, and what would you do once one is in?
fires:
  - evidence: red_flags(secrets=[secret()])
    says: a GitHub token
  - evidence: red_flags(secrets=[secret(removed_in="5317ebe670ab")])
    says: in 5317ebe670.
silent:
  - evidence: red_flags(secrets=[secret(doubt="It looks made up")])
