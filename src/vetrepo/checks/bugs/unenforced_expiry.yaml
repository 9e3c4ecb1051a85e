severity: medium
message: In {within}, `{subject}` is stored, and nothing ever compares it with the time.
reason: Expiry is never enforced, so expired entries stay valid.
fix: Check it on every read, and clean up what has expired.
fires:
  - files:
      shelf.py: |
        import time
        rows = {}
        def put(key):
            rows[key] = {"expires_at": time.time() + 60}
        def get(key):
            return rows[key]
silent:
  - edit:
      return rows[key]: return rows[key]["expires_at"] > time.time()
