severity: low
is_finding: false
message: In {within}, `{subject}` is called with no timeout.
reason: If the other side stalls, the call hangs for ever.
fix: Give it a timeout, and handle its expiry.
rank: 30
in_a_plan: under-load
fires:
  - says: '`requests.get`'
    files:
      shelf.py: |
        import requests
        def page(url, **more):
            return requests.get(url)
silent:
  - edit:
      get(url): get(url, timeout=5)
  - edit:
      get(url): get(url, **more)
