severity: low
is_finding: false
rank: 10
message: There is no CI pipeline.
reason: Nothing runs tests or checks before a change ships.
fix: Add a workflow that installs and tests on every push.
lacks:
  of: application
  has: It has a CI pipeline
  shown_by:
    files: >-
      .github/workflows/*.y*ml .gitea/workflows/* .forgejo/workflows/* .gitlab-ci.yml .circleci/* .buildkite/* .woodpecker* .woodpecker/*
      .semaphore/* .builds/* .teamcity/* .travis.yml *appveyor.yml .drone.yml .cirrus.yml *pipelines.y*ml cloudbuild.y*ml
      buildspec.y*ml jenkinsfile
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
  - why: It is run on a schedule.
    files:
      main.py: |
        if __name__ == "__main__":
            print("synced")
      crontab: 0 2 * * * python main.py
silent:
  - like: 0
    files: {.gitlab-ci.yml: "script: pytest"}
  - files:
      main.py: |
        if __name__ == "__main__":
            print("synced")
