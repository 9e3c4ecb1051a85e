severity: low
is_finding: false
message: 'In {within}, a comment marks unfinished work: “{subject}”.'
reason: The authors knew of a gap and left it.
fix: Do it, or move it to the issue tracker.
fires:
  - says: handle refunds too
    files:
      kit.py: |
        def pay():
            # TODO: handle refunds too
            return charge()
silent:
  - edit: {'# TODO: handle refunds too': 'print("TODO: handle refunds too")'}
  - edit: {'TODO: handle refunds too': One currency for now}
