severity: low
is_finding: false
message: In {within}, the parameter{s} {subject} {is} accepted and never used.
reason: A caller who sets it is silently ignored.
fix: Use it, or remove it.
sensitive_to:
  helper: To hand it to a helper is a use.
fires:
  - says: '`retries`'
    files:
      kit.py: |
        def fetch(url, retries=3):
            return get(url)
  - says: '`size`'
    files:
      kit.py: |
        class Cache:
            def __init__(self, size=9):
                self.size = size
                self.items = {}
silent:
  - edit: {get(url): 'get(url, retries)'}
  - like: 1
    edit: {'{}': '[None] * self.size'}
  - edit: {def fetch: "@task\ndef fetch"}
