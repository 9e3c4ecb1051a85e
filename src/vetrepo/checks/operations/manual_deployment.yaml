severity: low
message: "Deployment is manual: {subject}.{detail}"
fires_when: A script or a guide deploys by `ssh`, `scp`, `git pull` or `nohup`, and no pipeline does.
reason: A release depends on one person's steps, and there is no rollback.
fix: Deploy a built artefact from a pipeline, under a supervisor that restarts it.
names:
  files: deploy* releas* start*.sh run*.sh restart*.sh update*.sh makefile package.json readme* runbook* ops* operations*
  topics: deploy releas production server vps
fires:
  - says: Nothing supervises
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      deploy.sh: |
        scp -r . box:
        ssh box 'nohup python app.py &'
silent:
  - like: 0
    files: {.github/workflows/ship.yml: "run: ./deploy.sh"}
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      README.md: Clone it over SSH, and start the server.
