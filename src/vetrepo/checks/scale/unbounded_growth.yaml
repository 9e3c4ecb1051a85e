severity: low
is_finding: false
applies_to: [application, program]
message: "`{subject}` grows without bound: entries are added and never evicted or expired."
reason: Memory leaks for as long as the process lives.
fix: Give it a size limit or a TTL.
names:
  removes: pop popitem popleft clear remove discard delete shift splice
fires:
  - says: "`cache`"
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        cache = {}
        @app.get("/<word>")
        def look_up(word):
            cache[word] = 1
silent:
  - edit: {"] = 1": "] = 1\n    cache.popitem()"}
  - edit: {"] = 1": "] = 1\n    del cache[oldest()]"}
