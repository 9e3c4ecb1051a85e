severity: low
is_finding: false
message: It is served by Flask's single-process development server, with no production WSGI server.
reason: That server is not built for load or for concurrency.
fix: Run it under gunicorn, with several workers.
lacks:
  of: server
  needed_with: {calls: flask.Flask().run}
  unless:
    words: gunicorn uwsgi waitress uvicorn hypercorn gevent eventlet mod_wsgi
    files: vercel.json serverless.yml zappa_settings.json app.yaml *wsgi.py
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
        app.run()
silent:
  - like: 0
    files: {requirements.txt: gunicorn}
