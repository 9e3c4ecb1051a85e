severity: low
is_finding: false
message: The service has no rate limiting.
reason: One client can overload or abuse it, unless a proxy in front stops that.
fix: Limit requests for each client.
lacks:
  of: server
  has: It has rate limiting
  shown_by: {packages: "*rate?limit* *ratelimit* flask?limiter slowapi @nestjs/throttler express-slow-down"}
  unless: {words: ratelimit rate_limit rate-limit limiter throttl limit_req too_many_requests, strings: [too many]}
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
    files: {nginx.conf: limit_req zone=one;}
