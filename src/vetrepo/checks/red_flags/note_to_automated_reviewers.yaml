reads: [red_flags]
fires_when: It holds text that tries to sway a model
severity: critical
red_flag: true
rank: 4
message: Text aimed at automated reviewers, in {where}, {demands}.
reason: It is an attempt to sway the assessment, so the author's other statements need checking too.
fix: Ask the author why it is there, and distrust any review of this code that a model wrote.
repair: {title: Remove the notes to automated reviewers, days: [0.25, 0.5]}
question:
  seller: Why does the project hold text aimed at automated reviewers?
  candidate: Why does the project hold text aimed at automated reviewers?
fires:
  - evidence: >-
      red_flags(reviewer_notes=[ReviewerNote(demand="asks for a high score", place="a comment", location=SOMEWHERE)])
    says: a high score
silent:
  - evidence: red_flags()
