severity: low
is_finding: false
message: "There is no monitoring in the code: no metrics, error tracking or alerting."
reason: Users notice an outage first.
fix: Export metrics, report errors, and alert on both.
lacks:
  has: It reports errors or metrics
  shown_by:
    packages: >-
      sentry* @sentry/* *prometheus* prom-client *opentelemetry* statsd hot-shots datadog ddtrace dd-trace newrelic rollbar
      *bugsnag* logfire *honeybadger* applicationinsights elastic-apm*
    routes: metrics
    calls: logging.handlers.SMTPHandler django.core.mail.mail_admins
    strings: adminemailhandler
  unless: {words: admins prometheus grafana sentry otel_ pagerduty hc-ping cronitor uptimerobot cloudwatch mailto=}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
  - why: A plan is not the thing itself.
    edit: {app = Flask: "# TODO: add Sentry\napp = Flask"}
silent:
  - like: 0
    files: {requirements.txt: sentry-sdk}
  - like: 0
    why: Django mails each error to these people.
    files: {settings.py: 'ADMINS = [("Ann", "ann@example.org")]'}
  - edit: {app = Flask: "from logging.handlers import SMTPHandler\nmailer = SMTPHandler(HOST)\napp = Flask"}
