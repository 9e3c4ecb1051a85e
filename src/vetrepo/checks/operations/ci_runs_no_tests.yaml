severity: low
is_finding: false
applies_to: [application]
message: No CI workflow runs any tests.
reason: A broken change passes.
fix: Run the tests on every push, and before any deployment.
names:
  pipelines: .github/workflows/* .gitlab-ci.yml .circleci/config.yml
  may_test: [test, tox, nox, jest, mocha, "make ", "just ", .sh, run check, run ci, verify, coverage, cypress, playwright, .yml@, "uses: ./", "include:"]
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      .github/workflows/check.yml: |
        runs-on: ubuntu-latest
        steps: [{uses: actions/checkout@v4}, {run: ruff check}]
silent:
  - edit: {ruff check: pytest}
