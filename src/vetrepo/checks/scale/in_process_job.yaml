severity: low
is_finding: false
message: In {within}, background work runs inside the web process, through `{subject}`.
reason: It is lost on a restart or a crash, and each instance runs its own.
fix: Run it in a separate worker, from a durable queue or one scheduler.
lacks:
  of: server
  has: It has a job queue
  shown_by: {packages: celery rq huey dramatiq arq bull bullmq agenda pg-boss}
  needed_with: {calls: apscheduler.*.BackgroundScheduler node-cron.schedule node-schedule.scheduleJob threading.Thread}
fires:
  - says: "`Thread`"
    files:
      app.py: |
        import threading
        from flask import Flask
        app = Flask(__name__)
        @app.post("/reports")
        def report():
            threading.Thread(target=build).start()
silent:
  - edit: {threading.Thread(target=build).start(): build.delay()}
