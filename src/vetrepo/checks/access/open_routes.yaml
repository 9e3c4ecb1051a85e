severity: high
rank: 6
# `detail` is a deed: delete any booking
message: 'Anyone can {detail} without signing in: `{subject}` is open to strangers.'
reason: Unless something outside this code checks the caller, whoever finds the address can do it.
fix: Require a signed-in user on each of these routes, and check that the data is that user's.
