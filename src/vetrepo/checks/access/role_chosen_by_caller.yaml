severity: critical
rank: 8
# `detail` is the field, without ticks: role
message: 'A user can make themselves an administrator: `{subject}` stores whatever `{detail}` the request gives.'
reason: Every check of roles elsewhere counts for nothing, since callers choose their own.
fix: Set the role on the server, and let only an administrator change it.
by_use: true
