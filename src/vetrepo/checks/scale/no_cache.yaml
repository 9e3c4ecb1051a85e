severity: low
is_finding: false
message: "There is no caching: every request does its work again."
reason: Load grows with traffic even when the data has not changed.
fix: Cache the results that are costly and often asked for.
lacks:
  of: server
  has: It has a cache
  shown_by: {packages: flask?caching django.core.cache cachetools aiocache node-cache lru-cache cache-manager apicache}
  unless: {words: lru_cache cached cache. _cache cache_ caches cache-control memoi redis etag revalidate, packages: next functools}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
silent:
  - edit: {import Flask: "import Flask\nfrom flask_caching import Cache"}
