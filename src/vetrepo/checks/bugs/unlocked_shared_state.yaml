severity: medium
message: In {within}, the shared state `{subject}` is changed from several threads with no lock.
reason: 'It is not thread-safe: a race loses updates.'
fix: Guard it with a lock, or move it to a store with atomic updates.
in_a_plan: under-load
fires:
  - files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        import threading
        guard = threading.Lock()
        counts = {"hits": 0}
        @app.post("/books")
        def handle():
            counts["hits"] += 1
            return "ok"
silent:
  - edit:
      '    counts[': "    with guard:\n        counts["
  - why: One event loop runs it.
    edit:
      def handle: async def handle
