severity: low
is_finding: false
message: There is no health check or readiness endpoint.
reason: No load balancer or supervisor can tell whether it is alive.
fix: Add one that also checks what the service depends on.
lacks:
  has: It has a health check
  shown_by: {routes: health healthz healthcheck health-check _health ready readyz live livez readiness liveness ping}
  unless: {words: health /ready /ping /status heartbeat terminus, files: supabase/* vercel.json netlify.toml}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
silent:
  - edit: {'"/"': '"/healthz"'}
