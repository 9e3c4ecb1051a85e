reads: [readme]
fires_when: A file that the README names is not there
severity: low
rank: 19
message: '{count:#file} that the README names {count:~are} not there: {quotes}. {why}'
reason: The README has fallen behind the code, or these files were left out of what was handed over.
fix: Add the files, or correct the README.
repair: {title: Correct the README, days: [0.25, 1]}
question:
  seller: The README describes more than we were given. Where is the rest?
  candidate: The README describes more than the code does. What was left out, and why?
fires:
  - evidence: readme("file", text="a.py")
    says: a.py
silent:
  - evidence: readme()
