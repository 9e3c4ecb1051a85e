severity: low
is_finding: false
message: "There is no structured logging: it has no logging library, and `print` or `console.log` gives no levels."
reason: A failure in production cannot be traced.
fix: Log through a logging library, with levels and request ids.
lacks:
  has: It logs through a logging library
  shown_by: {packages: logging loguru structlog winston pino* bunyan morgan log4js koa-logger hono/logger}
  unless: {words: logger logging, packages: django* fastify debug @nestjs/*}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
silent:
  - edit: {'return "Hello"': 'app.logger.info("asked")'}
