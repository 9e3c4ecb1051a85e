title: It is tied to its host
reads: [inventory]
fires_when: Its sign-in works only at one host
severity: medium
rank: 30
message: It cannot be moved to another host without replacing its sign-in. {first.lock_in}
reason: A buyer must keep that host's account, or pay for the change and move every user.
fix: Replace the sign-in before moving it.
repair: {title: Replace the sign-in, days: [2, 5], earliest: soon}
lists: {of: services, where: {kind: auth, lock_in: true}, at: locations}
fires:
  - evidence: inventory(kind="auth", lock_in="Users sign in through Replit.")
    says: through Replit
silent:
  - evidence: inventory(kind="auth")
