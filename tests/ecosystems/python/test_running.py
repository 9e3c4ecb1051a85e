"""Real installs and real test runs, in the real sandbox."""

import subprocess

import pytest

from tests.assessing import PASSING_TEST, PRODUCT, assess, build_of, counts, suite_of
from vetrepo.records.running import Fault, Status

PACKAGE = """
    [build-system]
    requires = ["flit_core"]
    build-backend = "flit_core.buildapi"
    [project]
    name = "shop"
    version = "1"
    description = "A shop"
"""


def test_a_locked_package_installs_builds_starts_and_passes(tmp_path):
    assessment = assess(
        tmp_path,
        {
            "pyproject.toml": PACKAGE + '    dependencies = ["six"]\n    scripts.shop = "shop:main"\n',
            "poetry.lock": '[[package]]\nname = "six"\nversion = "1.15.0"\n',
            "shop.py": PRODUCT["shop.py"] + "def main():\n    print('usage')\n",
            **PASSING_TEST,
        },
    )
    build, suite = build_of(assessment), suite_of(assessment)
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert [stage.status for stage in (build.install, build.build, build.start, suite.stage)] == [Status.PASSES] * 4
    assert (build.start.summary, build.packages["six"], build.works_today) == ("`shop --help` works", "1.15.0", True)
    assert suite.planted_test == "failed"
    assert "uv pip install" in build.recipe
    assert "/sandbox" not in build.recipe
    assert subprocess.run(["sh", "-n"], input=build.recipe.encode()).returncode == 0


def test_each_kind_of_trouble_costs_only_its_own_test(tmp_path):
    tests = """
        import os, pathlib, time, pytest

        def test_fails():
            assert 1 == 2

        def test_hangs():
            time.sleep(1000)

        def test_kills_the_process():
            os._exit(3)

        def test_fails_only_once():
            mark = pathlib.Path("/tmp/ran")
            ran = mark.exists()
            mark.touch()
            assert ran

        @pytest.mark.skip(reason="not written yet")
        def test_skipped():
            pass
    """
    files = {
        "tests/test_all.py": tests,
        "tests/test_broken.py": "def test_x(:\n",
        "pytest.ini": "[pytest]\naddopts = -x",
    }
    assessment = assess(tmp_path, PRODUCT | PASSING_TEST | files, timeout=150)
    suite = suite_of(assessment)
    assert counts(assessment) == {"outcome": "failed", "passed": 2, "failed": 2, "errors": 2, "skipped": 1}
    assert suite.flaky == ("tests/test_all.py::test_fails_only_once",)
    assert suite.files_not_loaded == ("tests/test_broken.py",)
    assert suite.skip_reasons == {"not written yet": 1}
    faults = {group.cause: group.fault for group in suite.failures}
    assert (faults["hang"], faults["fail an assertion"]) == (Fault.UNKNOWN, Fault.PROJECT)


def test_unittest_is_counted_test_by_test(tmp_path):
    tests = """
        import io, unittest

        class Cart(unittest.TestCase):
            def test_passes(self):
                self.assertTrue(1)

            def test_fails_twice(self):
                for number in (1, 2, 3):
                    with self.subTest(number):
                        self.assertEqual(number, 3)

            def test_runs_a_suite_of_its_own(self):
                inner = unittest.TestSuite([unittest.FunctionTestCase(lambda: 1 / 0)])
                self.assertFalse(unittest.TextTestRunner(io.StringIO()).run(inner).wasSuccessful())
    """
    tox = "[testenv]\ncommands = python -m unittest discover -s tests -p '*_tests.py'"
    assessment = assess(tmp_path, PRODUCT | {"tests/cart_tests.py": tests, "tox.ini": tox})
    assert counts(assessment) == {"outcome": "failed", "passed": 2, "failed": 1}
    assert suite_of(assessment).planted_test == "failed"
    assert "pytest" not in build_of(assessment).packages


def test_our_probe_gives_no_warning_that_a_strict_project_would_fail_on(tmp_path):
    late = "import time\ndef test_waits():\n    assert time.sleep(0.2) is None\n"
    files = PRODUCT | {"pytest.ini": "[pytest]\nfilterwarnings = error", "tests/test_late.py": late}
    assessment = assess(tmp_path, files, test_command="python -W error -m pytest")
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert not any("Warning" in step.output for step in assessment.trajectory.steps)


def test_a_hook_that_forges_passes_is_caught_by_the_planted_test(tmp_path):
    forgery = """
        import pytest

        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_makereport():
            (yield).get_result().outcome = "passed"
    """
    assessment = assess(tmp_path, PRODUCT | PASSING_TEST | {"conftest.py": forgery})
    assert (suite_of(assessment).planted_test, suite_of(assessment).stage.status) == ("passed", Status.NO_REAL_TESTS)
    assert any(finding.red_flag for finding in assessment.findings)


def test_a_well_known_import_is_installed_and_a_strangers_name_is_not(tmp_path):
    files = {
        "tests/test_a.py": "import yaml\ndef test_a():\n    assert yaml",
        "tests/test_b.py": "import leftpad\ndef test_b(): ...",
    }
    assessment = assess(tmp_path, PRODUCT | files | {"requirements.txt": "six"})
    build = build_of(assessment)
    assert counts(assessment) == {"outcome": "failed", "passed": 1, "errors": 1}
    assert [(help.text, help.workaround) for help in build.help] == [
        ("packages that it does not declare (pyyaml)", True)
    ]
    assert not any("leftpad" in step.command for step in assessment.trajectory.steps)


def test_two_parts_that_pin_one_package_differently_and_share_a_test_name_both_run(tmp_path):
    test = "import six\ndef test_version():\n    assert six.__version__ == '1.16.0'\n"
    lists = {"requirements.txt": "six==1.16.0\n-r more.txt", "more.txt": "six==1.15.0"}
    assessment = assess(tmp_path, PRODUCT | lists | {"tests/a/test_six.py": test, "tests/b/test_six.py": test})
    assert counts(assessment) == {"outcome": "passed", "passed": 2}
    assert "choosing between the versions that its lists ask for" in [each.text for each in build_of(assessment).help]


def test_a_private_package_is_not_in_what_we_were_given_and_is_never_looked_up(tmp_path):
    manifest = '[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\nacme-billing = {source = "acme"}'
    assessment = assess(tmp_path, PRODUCT | PASSING_TEST | {"pyproject.toml": manifest})
    build = build_of(assessment)
    assert (build.install.status, build.install.fault) == (Status.UNDETERMINED, Fault.INCOMPLETE_COPY)
    assert (counts(assessment), build.hosts) == ({"outcome": "not_run"}, ())


def test_a_package_that_cannot_be_built_or_imported_is_broken(tmp_path):
    assessment = assess(
        tmp_path, {"setup.py": "setup(", "shop.py": "import shop.x\n", "conftest.py": "import shop", **PASSING_TEST}
    )
    assert counts(assessment) == {"outcome": "broken"}
    assert assessment.score.value < 4.5


def test_the_users_own_commands_win(tmp_path):
    files = (
        PRODUCT | PASSING_TEST | {"requirements.txt": "six==0.0.1", "tests/test_no.py": "def test_no():\n    assert 0"}
    )
    commands = {"install_command": "pip install pytest", "test_command": "python -m pytest tests/test_shop.py"}
    assert counts(assess(tmp_path, files, **commands)) == {"outcome": "passed", "passed": 1}


def test_a_flask_app_with_no_tests_is_started(tmp_path):
    app = "import os\nfrom flask import Flask\napp = Flask(__name__)\napp.secret_key = os.environ['SECRET_KEY']\n"
    assessment = assess(tmp_path, {"requirements.txt": "flask", "app.py": app})
    build = build_of(assessment)
    assert (counts(assessment), build.start.status) == ({"outcome": "none"}, Status.PASSES_WITH_HELP)
    assert "HTTP 404" in build.start.summary
    assert [help.text for help in build.help] == ["stand-in values for SECRET_KEY"]


def test_a_django_site_with_no_migrations_and_no_sign_up_gets_tables_and_a_first_account(tmp_path):
    settings = """
        SECRET_KEY = "x"
        DEBUG = True
        ROOT_URLCONF = "urls"
        INSTALLED_APPS = ["books", *(f"django.contrib.{it}" for it in ("auth", "contenttypes", "sessions"))]
        MIDDLEWARE = [
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
        ]
        DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db"}}
    """
    manage = """
        import os
        from django.core.management import execute_from_command_line

        os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
        execute_from_command_line()
    """
    tests = """
        from django.test import TestCase
        from books.models import Book

        class Books(TestCase):
            def test_none(self):
                self.assertEqual(Book.objects.count(), 0)
    """
    urls = """
        import json
        from django.contrib import auth
        from django.http import JsonResponse
        from django.urls import path

        def log_in(request):
            given = json.loads(request.body) if request.method == "POST" else {}
            if user := auth.authenticate(username=given.get("username"), password=given.get("password")):
                auth.login(request, user)
            return JsonResponse({}, status=200 if user else 401)

        def books(request):
            return JsonResponse({}, status=200 if request.user.is_authenticated else 401)

        urlpatterns = [path("login", log_in), path("books", books)]
    """
    files = {
        "requirements.txt": "django",
        "urls.py": urls,
        "manage.py": manage,
        "settings.py": settings,
        "books/__init__.py": "",
        "retired/models.py": "from django.db import models\n\nclass Old(models.Model):\n    pass\n",
        "books/models.py": "from django.db import models\n\nclass Book(models.Model):\n    pass\n",
        "books/tests.py": tests,
    }
    assessment = assess(tmp_path, files)
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert "makemigrations" in build_of(assessment).supplied[0]
    assert {it.path for it in assessment.use.operations if it.outcome == "works"} == {"/login", "/books"}


def test_an_app_that_froze_a_whole_machine_gets_only_what_it_uses(tmp_path):
    frozen = "flask==3.0.3\nblinker==1.7.0\n" + "".join(f"vetrepo-absent-robot{n}==1.0\n" for n in range(6))
    app = """
        from flask import Flask

        app = Flask(__name__)

        if __name__ == "__main__":
            app.add_url_rule("/", "home", lambda: "open")
            app.run()
    """
    build = build_of(assess(tmp_path, {"requirements.txt": frozen, "shop/app.py": app}))
    assert [help.text for help in build.help] == ["leaving out 7 requirements that it never uses"]
    assert build.packages["blinker"] == "1.7.0"
    assert "HTTP 200" in build.start.summary


@pytest.mark.parametrize(("imported", "installs"), [("json", True), ("robot", False)])
def test_a_requirement_that_no_index_has_is_left_out_unless_an_import_may_come_from_it(tmp_path, imported, installs):
    app = f"import {imported}\n\nif __name__ == '__main__':\n    pass\n"
    build = build_of(assess(tmp_path, {"requirements.txt": "vetrepo-absent-chart==4.4\n", "main.py": app}))
    assert (build.install.fault is None) is installs


def test_an_app_with_a_flaskenv_is_started_by_the_command_that_loads_it(tmp_path):
    app = """
        from flask import Flask

        create_application = lambda: Flask(__name__)
        app = create_application()
        app.config.from_prefixed_env()
        title = app.config["TITLE"]

        if __name__ == "__main__":
            app.run()
    """
    files = {"requirements.txt": "flask\npython-dotenv", ".flaskenv": "FLASK_TITLE=Shop", "app.py": app}
    assert "flask run" in build_of(assess(tmp_path, files)).start.summary
