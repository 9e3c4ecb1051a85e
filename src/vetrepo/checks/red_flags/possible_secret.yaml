reads: [red_flags]
fires_when: The code holds what may be a secret, outside a library's manual
severity: low
rank: 7
message: The code holds what may be {kinds:3}.
reason: If it is in use, anyone who has had a copy of the code can use it too.
fix: Ask whether it is in use. If so, replace it and keep the new one outside the repository.
repair: {title: Replace the exposed secrets, days: [0.25, 0.5], per: place, latest: soon, kind: safety}
same_cause_as: hardcoded-secret
question:
  seller: Is this secret still in use, who has had a copy of the code, and when was it last replaced?
  candidate: How would you keep secrets out of the repository, and what would you do once one is in?
fires:
  - evidence: red_flags(secrets=[secret(doubt="It looks made up")])
    says: a GitHub token
silent:
  - evidence: red_flags(secrets=[secret()])
  - evidence: red_flags(secrets=[secret("docs/usage.rst", doubt="It looks made up")])
