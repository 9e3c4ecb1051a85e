severity: high
rank: 18
# `subject` is the page or the handler, and `detail` the words shown
message: '`{subject}` only pretends to work: it tells the user "{detail}", yet nothing is sent or saved.'
reason: Users believe that it was done, and what they entered is lost.
fix: Send it to a server and report the real outcome, or remove the feature.
by_use: true
