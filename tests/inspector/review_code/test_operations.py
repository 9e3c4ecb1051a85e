from tests.inspector.review_code.reviewing import Case, each_of, express, fires_until_mended, flask, route, script

CASES = [
    Case("debug-mode", flask("app.run(debug=True)"), "debug mode", ("True", "DEBUG")),
    Case(
        "manual-deployment",
        flask() | {"deploy.sh": "scp -r . box:\nssh box 'nohup python app.py &'"},
        "Nothing supervises",
        {".github/workflows/a.yml": "run: ./deploy.sh"},
    ),
    Case(
        "hardcoded-configuration",
        flask('DB = "postgresql://app@10.0.0.5/shop"'),
        "postgresql://10.0.0.5/shop",
        ('DB = "postgresql://app@10.0.0.5/shop"', 'DB = os.getenv("DB", "postgresql://localhost/shop")'),
    ),
    Case("committed-data", flask() | {"shop.db": "x"}, "`shop.db`", {".gitignore": "*.db"}),
    Case("development-server", flask("app.run()"), "`app.run`", {"Procfile": "web: gunicorn app:app"}),
    Case("no-ci", flask(), "no CI", {".gitlab-ci.yml": "script: pytest"}),
    Case(
        "ci-runs-no-tests",
        flask() | {".github/workflows/a.yml": "runs-on: ubuntu-latest\nrun: ruff ."},
        "tests",
        ("ruff .", "pytest"),
    ),
    Case("no-container", flask(), "no Dockerfile", {"Dockerfile": "FROM python:3.12"}),
    Case(
        "careless-container",
        flask() | {"Dockerfile": "FROM python:3.12\nCMD gunicorn"},
        "runs as root",
        ("CMD", "USER app\nCMD"),
    ),
    Case(
        "manual-deployment",
        flask() | {"README.md": "# A\n## Deploy\nRun it in tmux."},
        "`tmux`",
        ("Run it in tmux", "Push to main"),
    ),
    Case("no-health-check", express(), "no health check", ("get('/'", "get('/healthz'")),
    Case(
        "hollow-health-check",
        route('return {"ok": True}', "/health", "get", above="import sqlite3"),
        "`GET /health`",
        ("True", "ping()"),
    ),
    Case("no-logging", route('print("saved")'), "1 call to `print`", ("print(", "app.logger.info(")),
    Case(
        "unrotated-log", flask('logging.basicConfig(filename="a.log")'), "no rotation", ('filename="a.log"', "level=20")
    ),
    Case("no-monitoring", flask(), "no metrics", {"requirements.txt": "sentry-sdk"}),
    Case(
        "no-monitoring",
        script("def main():\n    sync()") | {"crontab": "0 2 * * * python main.py"},
        "no metrics",
        {"crontab": ""},
    ),
    Case("no-migrations", flask("db.create_all()"), "`create_all`", {"alembic.ini": "[alembic]"}),
    Case("no-backup", route("sqlite3.connect(P)"), "backs it up", {"backup.sh": "cp a b"}),
    Case("no-graceful-shutdown", express(), "SIGTERM", ("app.listen", "process.on('SIGTERM', stop);\napp.listen")),
    Case(
        "no-error-handler",
        express(),
        "error handler",
        ("app.listen", "app.use((err, req, res, next) => res.end());\napp.listen"),
    ),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
