severity: critical
rank: 9
message: 'The sign-in at `{subject}` is checked only in the browser: {detail}.'
reason: Visitors control their own browsers, so anyone can get past it.
fix: Check passwords and roles on a server, and replace any password that was in the code.
names:
  flags: "*admin* *role *loggedin* *authenticated*"
