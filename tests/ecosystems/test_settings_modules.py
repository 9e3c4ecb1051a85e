"""Applications whose module of settings was kept out of git, started for real."""

import pytest

from tests.assessing import assess, build_of
from vetrepo.records.running import Fault

FLASK = {
    "requirements.txt": "flask-sqlalchemy",
    "shop/tax.py": "",
    "app.py": """
        import flask, flask_sqlalchemy
        from shop.config import Local

        app = flask.Flask(__name__)
        app.config.from_object(Local)
        db = flask_sqlalchemy.SQLAlchemy(app)
        app.add_url_rule("/", "home", lambda: flask.session.update(seen=1) or Local.SITE.upper())
    """,
}
DJANGO = {
    "requirements.txt": "django",
    ".gitignore": "keys.py\nlocal.py",
    "manage.py": """
        import os, sys
        from django.core.management import execute_from_command_line

        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
        execute_from_command_line(sys.argv)
    """,
    "shop/__init__.py": "",
    "shop/settings.py": """
        from . import keys

        SECRET_KEY, ALLOWED_HOSTS = keys.settings["secret_key"], keys.settings["allowed_hosts"]
        INSTALLED_APPS, ROOT_URLCONF = ["django.contrib.sessions"], "shop.urls"
        from .local import *
    """,
    "shop/urls.py": "from django import http, urls\n\nurlpatterns = [urls.path('', lambda _: http.HttpResponse())]",
}
SERVE = "http.createServer((_, reply) => reply.end(keys.mail.host.trim() + jwtSecret.length)).listen(port);"
NODE = {"package.json": '{"name": "shop", "private": true, "scripts": {"start": "node server.js"}}'}
REQUIRED = NODE | {
    ".gitignore": "config/keys.js",
    "server.js": f"""
        const http = require("http"), keys = require("./config/keys"), {{ port, jwtSecret }} = keys;
        {SERVE}
    """,
}
IMPORTED = {
    "package.json": NODE["package.json"].replace('"private"', '"type": "module", "private"'),
    ".gitignore": "keys.js",
    "server.js": f'import http from "http";\nimport keys, {{ port, jwtSecret }} from "./keys.js";\n{SERVE}',
}


@pytest.mark.parametrize("files", [FLASK, DJANGO, REQUIRED, IMPORTED], ids=["flask", "django", "require", "import"])
def test_it_is_written_from_what_the_code_reads_of_it(tmp_path, files):
    build = build_of(assess(tmp_path, files))
    assert "HTTP 200" in build.start.summary
    assert any(it.text.endswith("of stand-in values") for it in build.help)


def test_a_crash_on_one_of_its_values_is_not_held_against_the_project(tmp_path):
    files = FLASK | {"app.py": FLASK["app.py"] + "\n        SIZES = dict(Local.SIZES)"}
    assert build_of(assess(tmp_path, files)).start.fault is not Fault.PROJECT
