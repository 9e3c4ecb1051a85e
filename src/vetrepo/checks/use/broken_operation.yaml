severity: high
rank: 9
# `detail` is what came back: HTTP 500
message: '`{subject}` is broken: an ordinary request gets {detail}.'
reason: Whoever uses this part of the application gets an error.
fix: Follow the steps shown, mend the line that the server's error names, and add a test that takes the same steps.
