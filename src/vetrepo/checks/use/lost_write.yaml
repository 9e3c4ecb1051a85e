title: What is saved gets lost
severity: high
rank: 7
# `detail` is what reading back showed: its `title` is as it was
message: '`{subject}` reports success, yet afterwards {detail}.'
reason: Users believe that their change was saved, and nothing tells them or the owner that it was not.
fix: Store the change before answering, and add a test that reads it back.
