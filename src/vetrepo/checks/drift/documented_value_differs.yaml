severity: low
is_finding: false
message: The README says “{subject}”, but {detail}.
reason: The documented default is not the real one.
fix: Correct whichever is wrong.
fires:
  - says: '`MAX_RETRIES` is 3'
    files:
      kit.py: MAX_RETRIES = 3
      README.md: |
        # A
        It makes up to 5 retries.
silent:
  - edit: {= 3: = 5}
  - like: 0
    files:
      README.md: |
        # A
        ```python
        configure(retries=5)
        ```
