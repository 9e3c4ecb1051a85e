"""Applications started for real, with all that they need."""

import pytest

from tests.assessing import assess, build_of
from tests.projects import commit, write
from vetrepo.inspector import Inspection, Orders, check_build, use_application
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.records.build import ReadmeVerdict
from vetrepo.records.running import Fault, Status
from vetrepo.settings import read_settings
from vetrepo.source import open_target
from vetrepo.use.mail import Mailbox

SHOP = {
    "requirements.txt": "flask\npsycopg2-binary",
    "README.md": """
        # Shop
        It needs PostgreSQL.
        ```
        pip install -r requirements.txt
        export DATABASE_URL=postgres://ana:pw@localhost/shop
        psql shop -f db/tables.sql
        python seed.py
        flask run
        ```
    """,
    "db/tables.sql": "CREATE TABLE goods (name text);",
    "seed.py": "from app import ask\n\nask(\"INSERT INTO goods VALUES ('tea') RETURNING name\")",
    "app.py": """
        import os, smtplib, flask, psycopg2

        app = flask.Flask(__name__)
        URL = os.environ["DATABASE_URL"]

        def ask(statement):
            with psycopg2.connect(URL, sslmode="require") as connection, connection.cursor() as cursor:
                cursor.execute(statement)
                return cursor.fetchall()

        @app.get("/")
        def goods():
            return {"goods": ask("SELECT name FROM goods"), "signs_tokens": bool(os.getenv("JWT_SECRET"))}

        @app.get("/mail")
        def mail():
            with smtplib.SMTP_SSL("mail.invalid", 465) as server:
                server.login("ana", "pw")
                return server.sendmail("a@example.org", "b@example.org", "To: b@example.org\\n\\nWelcome")
    """,
    "tests/test_goods.py": "from app import ask\n\ndef test_it():\n    assert ask('DROP TABLE goods; SELECT 1')",
}


def test_it_is_used_with_its_tables_data_secret_and_mail_although_its_tests_drop_the_tables(tmp_path):
    settings, mailbox = read_settings(), Mailbox()
    with open_target(write(tmp_path, SHOP), settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(quick=True))
        inspection.mask = masker(inspection)
        with inspection.closing, use_application.started(inspection) as system, system.listen(1025, mailbox.receive):
            client, seen = system.client(system.servers[0]), check_build.examine(inspection, inspection.projects[0])
            assert client.get("/").json() == {"goods": [["tea"]], "signs_tokens": True}
            assert (client.get("/mail").status_code, "Welcome" in mailbox[0]) == (200, True)
    assert (len(seen.facts.attempts), seen.facts.help, seen.facts.attempts[0].tests.passed) == (1, (), 1)
    assert seen.facts.readme_steps.verdict is ReadmeVerdict.ENOUGH
    assert seen.summary.endswith("The README's own steps were enough.")


def test_tables_that_only_its_models_describe_are_made_and_the_readme_is_said_to_lack_that(tmp_path):
    app = """
        import flask, flask_sqlalchemy

        app = flask.Flask(__name__)
        app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite:///shop.db"
        db = flask_sqlalchemy.SQLAlchemy(app)

        class Good(db.Model):
            id = db.Column(db.Integer, primary_key=True)

        app.add_url_rule("/", "goods", lambda: Good.query.all())
    """
    files = {"requirements.txt": "flask-sqlalchemy", "app.py": app, "README.md": "```\nflask run\n```"}
    build = build_of(assess(tmp_path, files))
    assert (build.start.status, "HTTP 200" in build.start.summary) == (Status.PASSES_WITH_HELP, True)
    assert build.readme_steps.verdict is ReadmeVerdict.NOT_ENOUGH
    assert build.readme_steps.left_out == ("its tables made from its models, since its start does not make them",)


def test_tests_that_call_it_over_http_have_it_running_at_their_port(tmp_path):
    test = """
        from urllib.request import urlopen

        def test_home():
            assert urlopen("http://localhost:8000/").read() == b"open"
    """
    app = "import flask\napp = flask.Flask(__name__)\napp.add_url_rule('/', 'home', lambda: 'open')"
    assessment = assess(tmp_path, {"requirements.txt": "flask", "app.py": app, "tests/test_home.py": test})
    assert (assessment.tests.passed, assessment.tests.failed) == (1, 0)


def test_a_failed_start_names_every_package_that_it_lacks_and_its_recipe_says_so(tmp_path):
    main = "import shop_kit, shop_mail, shop_tax\n\nif __name__ == '__main__':\n    pass\n"
    build = build_of(assess(tmp_path, {"main.py": main}))
    assert build.start.summary.endswith("No module named 'shop_kit'; it also lacks shop_mail, shop_tax")
    assert "# After these steps it did not start: ModuleNotFoundError" in build.recipe


@pytest.mark.parametrize(("size", "is_a_gap"), [(2 << 20, True), (9, False)])
def test_a_large_file_that_the_commit_lists_and_the_copy_lacks_is_a_gap(tmp_path, size, is_a_gap):
    main = "open('data/model.bin')\n\nif __name__ == '__main__':\n    pass\n"
    commit(tmp_path, {"main.py": main, "data/model.bin": bytes(size)})
    (tmp_path / "data/model.bin").unlink()
    with open_target(tmp_path, settings=read_settings()) as snapshot:
        assert [each.path for each in snapshot.omitted if each.incomplete] == ["data/model.bin"] * is_a_gap
    if is_a_gap:
        assert build_of(assess(tmp_path, {})).start.fault is Fault.INCOMPLETE_COPY


def test_keys_that_each_developer_makes_are_made(tmp_path):
    server = """
        const { createPrivateKey, X509Certificate } = require("crypto"), { readFileSync } = require("fs");
        const key = createPrivateKey(readFileSync("./certs/localhost-key.pem"));
        if (new X509Certificate(readFileSync("./certs/localhost.pem")).checkPrivateKey(key))
          require("http").createServer((_, reply) => reply.end("hello")).listen(8080);
    """
    files = {"package.json": '{"private": true, "scripts": {"start": "node shop.js"}}', "shop.js": server}
    build = build_of(assess(tmp_path, files))
    assert (build.start.status, [it.text for it in build.help]) == (Status.PASSES_WITH_HELP, ["keys of its own"])


def test_its_worker_runs_while_it_is_used(tmp_path):
    files = {
        "package.json": '{"private": true, "scripts": {"start": "node shop.js", "worker": "node jobs.js"}}',
        "jobs.js": 'require("net").createServer((it) => it.end("done")).listen("/tmp/jobs.sock");',
        "shop.js": """
            const ask = (reply) => require("net").connect("/tmp/jobs.sock").on("data", (it) => reply.end(it))
              .on("error", () => setTimeout(ask, 100, reply));
            require("http").createServer((it, reply) => (it.url === "/job" ? ask(reply) : reply.end())).listen(8080);
        """,
    }
    settings = read_settings()
    with open_target(write(tmp_path, files), settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(quick=True))
        inspection.mask = masker(inspection)
        with inspection.closing, use_application.started(inspection) as system:
            assert system.client(system.servers[0]).get("/job").text == "done"


def test_a_library_that_a_package_loads_as_it_runs_is_fetched(tmp_path):
    app = "import flask\nfrom pyzbar import pyzbar\n\napp = flask.Flask(__name__)\napp.add_url_rule('/', 'home', str)"
    build = build_of(assess(tmp_path, {"requirements.txt": "flask\npyzbar", "app.py": app}))
    assert "HTTP 200" in build.start.summary


def test_a_front_end_whose_first_page_calls_its_back_end_has_started(tmp_path):
    server = """
        const http = require("http");
        http.createServer((_, reply) => {
          http.get("http://127.0.0.1:4000/topics").on("error", (error) => {
            console.error(error);
            reply.writeHead(500).end();
          });
        }).listen(3000);
    """
    files = {"package.json": '{"private": true, "scripts": {"start": "node server.js"}}', "server.js": server}
    start = build_of(assess(tmp_path, files)).start
    assert (start.status, start.summary.endswith("needs its back end")) == (Status.PASSES, True)


def test_a_runner_that_its_author_installed_for_the_whole_machine_is_fetched(tmp_path):
    files = {
        "package.json": '{"name": "tax", "main": "tax.js", "scripts": {"test": "mocha"}}',
        "tax.js": "exports.tax = (price) => price / 5;",
        "test/tax.js": 'it("is a fifth", () => require("assert").equal(require("../tax").tax(10), 2));',
    }
    assessment = assess(tmp_path, files)
    assert assessment.tests.passed == 1
    assert [it.text for it in build_of(assessment).help] == ["mocha, which it runs and does not declare"]


def test_an_app_whose_script_fails_only_as_a_script_is_served_by_flask(tmp_path):
    app = """
        import os, zoneinfo, flask

        app = flask.Flask(__name__)
        zone = zoneinfo.ZoneInfo(os.environ["TIME_ZONE"])
        app.add_url_rule("/", "home", str)

        if __name__ == "__main__":
            app.run(debug=app.config["VERBOSE"])
    """
    build = build_of(assess(tmp_path, {"requirements.txt": "flask\ntzdata", "app.py": app}))
    assert "flask run" in build.start.summary
    assert "another way to start than its script, which ends in: KeyError: 'VERBOSE'" in [it.text for it in build.help]


def test_its_tools_are_installed_whatever_its_npmrc_leaves_out(tmp_path):
    files = {
        ".npmrc": "production=true\nomit=dev",
        "package.json": '{"name": "tax", "scripts": {"build": "rimraf dist"}, "devDependencies": {"rimraf": "3"}}',
        "index.js": "exports.tax = (price) => price / 5;",
    }
    build = build_of(assess(tmp_path, files))
    assert (build.build.status, len(build.attempts)) == (Status.PASSES, 1)


def test_a_runner_with_no_script_is_not_set_on_playwrights_tests(tmp_path):
    files = {
        "package.json": '{"name": "shop", "devDependencies": {"mocha": "10"}}',
        "index.js": "exports.tax = (price) => price / 5;",
        "e2e/home.spec.js": 'const { test } = require("@playwright/test");\ntest("opens", () => {});',
    }
    assert assess(tmp_path, files).tests.failed == 0


def test_the_folders_of_its_log_and_its_database_are_made(tmp_path):
    app = """
        import logging, os, sqlite3, flask

        logging.basicConfig(filename="logs/shop.log")
        sqlite3.connect(os.path.join("data", "shop.db"))
        app = flask.Flask(__name__)
    """
    build = build_of(assess(tmp_path, {"requirements.txt": "flask", "app.py": app}))
    assert [it.text for it in build.help] == ["empty folders for its data (logs, data)"]


SITE = {
    "manage.py": """
        import os, sys
        from django.core.management import execute_from_command_line

        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
        execute_from_command_line(sys.argv)
    """,
    "shop/__init__.py": "",
    "shop/settings.py": """
        SECRET_KEY, DEBUG, ROOT_URLCONF, INSTALLED_APPS = "shop", True, "shop.urls", ["django.contrib.sessions"]
        DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.db"}}
    """,
    "shop/urls.py": "urlpatterns = []",
}


def test_the_pins_that_a_raised_package_has_outgrown_give_way(tmp_path):
    build = build_of(assess(tmp_path, SITE | {"requirements.txt": "Django==4.2.20\nasgiref==3.2.7\nsqlparse==0.5.0"}))
    assert build.start.status.passed
    assert (build.packages["django"], build.packages["sqlparse"]) == ("4.2.20", "0.5.0")


def test_a_site_that_queries_as_it_loads_is_migrated_all_the_same(tmp_path):
    urls = "from django.contrib.sessions.models import Session\n\nurlpatterns = list(Session.objects.all())"
    build = build_of(assess(tmp_path, SITE | {"requirements.txt": "django", "shop/urls.py": urls}))
    assert (build.build.status, build.start.status.passed) == (Status.PASSES_WITH_HELP, True)


def test_a_package_whose_binary_is_refused_gives_way_to_a_release_that_holds_it(tmp_path):
    files = {
        "package.json": '{"private": true, "scripts": {"start": "node app.js"}, "dependencies": {"sharp": "0.29.3"}}',
        "app.js": 'require("sharp");\nrequire("http").createServer((_, reply) => reply.end()).listen(3000);',
    }
    assert "HTTP 200" in build_of(assess(tmp_path, files)).start.summary


def test_a_service_account_that_it_requires_is_made(tmp_path):
    files = {
        "package.json": '{"private": true, "scripts": {"start": "node app.js"}}',
        "app.js": 'require("./push/send");\nrequire("http").createServer((_, reply) => reply.end()).listen(3000);',
        "push/send.js": 'require("crypto").createPrivateKey(require("./serviceAccountKey.json").private_key);',
    }
    assert [it.text for it in build_of(assess(tmp_path, files)).help] == ["keys of its own"]


def test_it_is_served_from_the_folder_that_its_instructions_enter(tmp_path):
    files = {
        "requirements.txt": "flask",
        "Dockerfile": "FROM python\nCOPY . .\nCMD cd src && python main.py",
        "src/pages/home.txt": "open",
        "src/main.py": "import flask\napp = flask.Flask(__name__)\nopen('pages/home.txt')",
    }
    assert build_of(assess(tmp_path, files)).start.status is Status.PASSES
