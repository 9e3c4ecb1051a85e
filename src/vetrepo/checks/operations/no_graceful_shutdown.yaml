severity: low
is_finding: false
message: "There is no graceful shutdown: nothing handles SIGTERM."
reason: A restart or a deployment cuts off work in flight.
fix: On SIGTERM, stop taking work, finish it and close connections.
lacks:
  has: It shuts down gracefully
  shown_by: {calls: "*.enableShutdownHooks", packages: close-with-grace @godaddy/terminus http-terminator, strings: sigterm}
  unless:  # these servers and hosts see to it themselves
    packages: django* flask fastapi starlette aiohttp next nuxt @sveltejs/kit @remix-run/* celery
    words: sigterm sigint graceful
    files: "*cron* supabase/* vercel.json netlify.toml wrangler.* serverless.y*ml"
fires:
  - files:
      server.js: |
        const app = require("express")();
        app.listen(3000);
silent:
  - edit: {app.listen: "process.on(\"SIGTERM\", stop);\napp.listen"}
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
