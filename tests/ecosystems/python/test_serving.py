"""How a Python application is prepared and served. Nothing runs."""

import pytest

from vetrepo.ecosystems.python.django_site import Described, DjangoSite
from vetrepo.ecosystems.python.serving import find_app
from vetrepo.ecosystems.python.suite_plan import plan_tests
from vetrepo.ecosystems.python.web_app import WebApp
from vetrepo.sandbox import PROJECT

FLASK, FASTAPI = "import flask\nsite = flask.Flask(__name__)\n", "import fastapi\napp = fastapi.FastAPI()\n"
MANAGE = "import os, django\nos.environ.setdefault('DJANGO_SETTINGS_MODULE', 'shop.settings')"
PACKAGES = ("flask", "fastapi", "uvicorn", "streamlit", "alembic")


@pytest.fixture
def web_app(read):
    def web_app(files):
        manifests, _ = read(files)
        packages = [name for name in PACKAGES if name != "fastapi" or "fastapi" in str(files)]
        return WebApp(manifests, find_app(manifests, list(manifests.files), packages, ""), packages)

    return web_app


def test_a_flask_app_is_not_taken_for_the_asgi_framework_that_came_along(read):
    manifests, _ = read({"run.py": "from shop import create_app\napp = create_app()"})
    app = find_app(manifests, ["run.py"], ["flask", "starlette", "uvicorn"], "")
    assert app.commands[0][2] == "flask"


def lines(steps):
    return [" ".join(step.command) for step in steps]


@pytest.mark.parametrize(
    ("files", "command", "root"),
    [
        ({"main.py": "from fastapi import FastAPI as Api\nweb: Api = Api()"}, "uvicorn main:web", ""),
        ({"src/main.py": "import fastapi\napp = get_application()"}, "uvicorn main:app", "/src"),
        ({"api/main.py": "from . import x\n" + FASTAPI}, "uvicorn api.main:app", ""),
        ({"a/b/main.py": "import b.db\n" + FASTAPI, "a/b/db.py": ""}, "uvicorn b.main:app", "/a"),
        ({"main.py": FASTAPI, "new.py": FASTAPI, "Procfile": "web: uvicorn new:app"}, "uvicorn new:app", ""),
        ({"main.py": "import fastapi\ndef create_app(): ..."}, "uvicorn --factory main:create_app", ""),
        ({"shop/__init__.py": "def create_app(): ..."}, "flask run", ""),
        ({"api/run.py": "from shop import app\nif '__main__' == __name__:\n    app.run()"}, "run", "/api"),
        ({"home.py": "import streamlit as st"}, "streamlit run", ""),
    ],
)
def test_the_command_that_serves_it(web_app, files, command, root):
    step = next(web_app(files).serving())
    assert lines([step])[0].startswith(f"python -m {command}")
    assert step.env["PYTHONPATH"] == PROJECT + root


def test_a_script_that_a_package_of_its_name_hides_is_run_by_its_path(web_app):
    script = "from app import create_app\napp = create_app()\nif __name__ == '__main__':\n    app.run()"
    site = web_app({"app.py": script, "app/__init__.py": "def create_app(): ..."})
    step = next(site.serving())
    assert (site.app.module, site.app.factory) == ("app", "create_app")
    assert (step.command, step.env["FLASK_APP"]) == (("python", f"{PROJECT}/app.py"), "app")


def test_an_app_in_a_docstring_is_none(web_app):
    assert web_app({"notes.py": '"""\napp = Flask(__name__)\n"""'}).app is None


@pytest.mark.parametrize(
    ("files", "steps"),
    [
        (
            {"README.md": "```\nflask db init\nflask db migrate\nflask db upgrade\n```"},
            ["flask db init", "flask db migrate", "flask db upgrade"],
        ),
        (
            {
                "README.md": "```\nflask db init\nflask db migrate -m first\nflask db upgrade\n```",
                "migrations/alembic.ini": "",
                "migrations/env.py": "from flask import current_app",
                "migrations/versions/a.py": "",
            },
            ["flask db upgrade -d migrations"],
        ),
        ({"alembic.ini": "", "db/versions/a.py": ""}, ["alembic upgrade heads"]),
        ({"db.py": "import click, flask\n@click.command('init-db')\ndef make(): ..."}, ["flask init-db"]),
        ({"scripts/create_tables.py": ""}, ["python ./scripts/create_tables.py"]),
        ({"alembic.ini": ""}, []),
    ],
)
def test_its_tables_are_made_by_its_own_means(web_app, files, steps):
    schema = web_app({"main.py": FLASK, **files}).schema()
    assert lines(schema) == steps
    assert all(step.env["FLASK_APP"] == "main:site" for step in schema)


def test_a_django_site_gets_what_its_settings_call_for(read):
    files = {"site/manage.py": MANAGE, "site/shop/settings/__init__.py": "", "site/shop/settings/dev.py": "DEBUG = 1"}
    manifests, _ = read(files | {"README.md": "Open http://shop.test:8001/"})
    described = Described(
        settings="s", commands=("seed_demo", "sync"), hashes_static_files=True, refuses_localhost=True
    )
    site = DjangoSite(manifests, "site/manage.py", described)
    overlay, serve = site.serving().steps
    assert lines([*site.finishing(), *site.seed().steps]) == [
        "python manage.py collectstatic --noinput",
        "python manage.py seed_demo",
    ]
    assert (serve.folder, serve.env) == (f"{PROJECT}/site", {"DJANGO_SETTINGS_MODULE": "shop.settings.dev"})
    assert (serve.host, "8001" in serve.command, "ALLOWED_HOSTS" in overlay.text) == ("shop.test", True, True)


def test_a_django_site_runs_from_the_folder_that_its_instructions_run_it_from(read):
    manifests, _ = read(
        {"src/manage.py": MANAGE, "Dockerfile": 'FROM x\nCMD ["uv", "run", "src/manage.py", "runserver"]'}
    )
    (serve,) = DjangoSite(manifests, "src/manage.py").serving().steps
    assert (serve.folder, serve.command[:2]) == (PROJECT, ("python", "src/manage.py"))


def test_a_worker_is_started_only_with_its_broker(web_app):
    commands = web_app({"main.py": FLASK, "jobs/celery_app.py": "jobs = Celery()"}).commands
    assert lines(commands.workers(["celery"], ["redis"]).steps) == ["celery -A jobs.celery_app worker --pool=solo"]
    assert not commands.workers(["celery"], []).steps


def test_a_makefiles_test_command_comes_with_its_variables(read):
    makefile = "test-django:\n\tDEBUG=True uv run python manage.py test apps\n"
    files = {"manage.py": MANAGE, "Makefile": makefile, "apps/test_a.py": "def test_a():\n    assert 1"}
    plan = plan_tests(*read(files), "3.12")
    assert (plan.command, plan.env) == (("manage.py", "test", "apps"), {"DEBUG": "True"})
