severity: medium
message: 'In {within}, a comment says that a safeguard is missing: “{subject}”.'
reason: The authors knew that something is not checked, and left it.
fix: Write the check, with a test that it refuses.
fires:
  - says: admin role check
    files:
      kit.py: |
        def remove(user):
            # TODO: add admin role check
            return drop(user)
silent:
  - edit: {add admin role check: handle refunds too}
  - edit: {'# TODO: add admin role check': 'print("TODO: add admin role check")'}
