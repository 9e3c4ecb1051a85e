severity: low
is_finding: false
message: There is no Dockerfile, container image or hosting configuration.
reason: Each deployment depends on how its machine was set up.
fix: Add a Dockerfile with pinned dependencies.
lacks:
  has: It has a container image or hosting configuration
  shown_by:
    files: >-
      *dockerfile* containerfile procfile vercel.json netlify.toml fly.toml render.yaml railway.json railway.toml app.yaml
      serverless.y*ml wrangler.toml wrangler.json* nixpacks.toml firebase.json
  unless: {files: "*compose.y*ml supabase/* *.nix *.tf .replit .platform*", words: adapter-vercel adapter-netlify adapter-cloudflare}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
silent:
  - like: 0
    files: {Dockerfile: "FROM python:3.12"}
