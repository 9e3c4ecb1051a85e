import json
from datetime import date

import pytest

import vetrepo
from tests.assessing import PASSING_TEST, PRODUCT, assess, build_of, counts, suite_of
from tests.projects import commit
from tests.sandbox.servers import Server
from vetrepo.ecosystems.ecosystem import Case, SuiteRun
from vetrepo.inspector.trial import attempt, ladder
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.running import Fault, Status
from vetrepo.sandbox import Result


def installs(assessment):
    return sum(step.purpose == "install" for step in assessment.trajectory.steps)


def test_drift_is_told_from_a_fault_and_the_second_run_goes_straight_to_what_worked(tmp_path):
    files = {
        "requirements.txt": "packaging\n",
        "shop.py": "from packaging.version import LegacyVersion\n" + PRODUCT["shop.py"],  # gone since December 2022
        **PASSING_TEST,
    }
    commit(tmp_path, files, date="2022-09-01T12:00:00+00:00")
    first, second = vetrepo.assess(tmp_path, quick=True), vetrepo.assess(tmp_path, quick=True)
    for assessment in (first, second):
        build = build_of(assessment)
        assert counts(assessment) == {"outcome": "passed", "passed": 1}
        assert (build.works_today, build.worked_as_of) == (False, date(2022, 9, 1))
        assert [attempt.worked for attempt in build.attempts] == [False, True]
        assert suite_of(assessment).stage.status is Status.PASSES_WITH_HELP
    assert (installs(first), installs(second)) == (2, 1)


def test_a_real_failure_stays_the_projects_and_is_not_run_whole_again(tmp_path):
    files = PRODUCT | PASSING_TEST | {"tests/test_no.py": "def test_no():\n    assert 1 == 2\n"}
    commit(tmp_path, files, date="2024-09-01T12:00:00+00:00")
    assessment = vetrepo.assess(tmp_path, quick=True)
    build = build_of(assessment)
    assert [(group.fault, group.count) for group in suite_of(assessment).failures] == [(Fault.PROJECT, 1)]
    assert (build.worked_as_of, build.attempts[-1].summary) == (None, "The same tests failed.")
    assert sum(step.purpose == "run the tests" for step in assessment.trajectory.steps) == 1


def test_nobody_is_blamed_while_a_set_up_is_left_untried(tmp_path, monkeypatch):
    monkeypatch.setattr(ladder, "_MOST_ATTEMPTS", 1)
    commit(tmp_path, PRODUCT | PASSING_TEST | {"conftest.py": "from os import nothing"})
    assessment = vetrepo.assess(tmp_path, quick=True)
    assert (counts(assessment), suite_of(assessment).stage.fault) == ({"outcome": "not_run"}, Fault.UNKNOWN)


def test_a_test_is_blocked_only_when_the_kernel_saw_it_try(tmp_path):
    real = "import socket\ndef test_fetch():\n    socket.getaddrinfo('shop.invalid', 80)\n"
    connects = {"shop.py": "import socket\n" + PRODUCT["shop.py"]}
    dressed_up = "def test_fetch():\n    raise OSError(101, 'Network is unreachable')\n"
    assessed = {
        name: counts(assess(tmp_path / name, connects | PASSING_TEST | {"tests/test_fetch.py": test}))
        for name, test in (("real", real), ("dressed_up", dressed_up))
    }
    assert assessed == {
        "real": {"outcome": "passed", "passed": 1, "blocked": 1},
        "dressed_up": {"outcome": "failed", "passed": 1, "failed": 1},
    }


def test_a_key_that_only_the_log_asks_for_casts_doubt_on_that_services_tests_alone(tmp_path):
    tests = "def test_resend():\n    print('An API key must be set')\n    assert 0\ndef test_tax():\n    assert 0\n"
    assessment = assess(tmp_path, PRODUCT | {"requirements.txt": "resend==2.4.0", "tests/test_mail.py": tests})
    faults = {group.tests[0].rpartition("::")[2]: group.fault for group in suite_of(assessment).failures}
    assert faults == {"test_resend": Fault.UNKNOWN, "test_tax": Fault.PROJECT}


def test_offline_is_our_fault_and_not_the_projects(tmp_path):
    assessment = assess(tmp_path, PRODUCT | PASSING_TEST | {"requirements.txt": "six"}, network="none")
    install = build_of(assessment).install
    assert (install.status, install.fault) == (Status.UNDETERMINED, Fault.ENVIRONMENT)
    assert (counts(assessment), assessment.run.destinations) == ({"outcome": "not_run"}, ())


def test_running_out_of_time_keeps_the_results_so_far(tmp_path):
    slow = "import time, pytest\n@pytest.mark.parametrize('n', range(900))\ndef test_it(n):\n    time.sleep(1)"
    assessment = assess(tmp_path, PRODUCT | {"tests/test_slow.py": slow}, timeout=25)
    assert not suite_of(assessment).finished
    assert 0 < assessment.tests.passed < 900
    assert assessment.tests.failed == assessment.tests.errors == 0


def test_a_django_and_react_app_of_2019_installs_migrates_and_starts(tmp_path):
    settings = """
        SECRET_KEY = "x"
        DEBUG = True
        ROOT_URLCONF = "notes.urls"
        INSTALLED_APPS = ["django.contrib.contenttypes", "django.contrib.auth"]
        DATABASES = {
            "default": {
                "ENGINE": "django.db.backends.postgresql",
                "NAME": "notes_db",
                "USER": "notes",
                "PASSWORD": "secret",
                "HOST": "db",
            }
        }
    """
    urls = """
        from django.contrib.auth.models import User
        from django.http import JsonResponse
        from django.urls import path

        urlpatterns = [path("", lambda request: JsonResponse({"users": User.objects.count()}))]
    """
    manage = """
        import os
        from django.core.management import execute_from_command_line

        os.environ["DJANGO_SETTINGS_MODULE"] = "notes.settings"
        execute_from_command_line()
    """
    package = """{
        "private": true,
        "scripts": {"build": "webpack --mode production"},
        "dependencies": {"react": "^16.8.6", "react-dom": "^16.8.6"},
        "devDependencies": {"webpack": "^4.32.0", "webpack-cli": "^3.3.2"}
    }"""
    files = {
        "backend/requirements.txt": "Django==2.2.1\npsycopg2==2.8.2\n",
        "backend/manage.py": manage,
        "backend/notes/__init__.py": "",
        "backend/notes/settings.py": settings,
        "backend/notes/urls.py": urls,
        "frontend/package.json": package,
        "frontend/src/index.js": "import React from 'react';\nexport default () => React.createElement('p');\n",
    }
    commit(tmp_path, files, date="2019-06-01T12:00:00+00:00")
    builds = {
        facts.project.path: facts for _, facts in facts_in(vetrepo.assess(tmp_path, quick=True).evidence, BuildFacts)
    }
    backend = builds["backend"]
    assert (backend.install.status.passed, backend.build.summary) == (True, "its migrations apply")
    assert "HTTP 200" in backend.start.summary
    assert "a PostgreSQL server" in backend.supplied
    assert builds["frontend"].build.status.passed


def test_a_test_that_runs_past_its_runners_limit_is_nobodys_fault(tmp_path):
    slow = "import time, pytest\n@pytest.mark.timeout(0.1)\ndef test_slow():\n    time.sleep(5)\n"
    files = {"requirements-test.txt": "pytest\npytest-timeout\n", "tests/test_slow.py": slow}
    [group] = suite_of(assess(tmp_path, PRODUCT | PASSING_TEST | files)).failures
    assert (group.cause, group.fault) == ("run past their own time limit", Fault.UNKNOWN)


def test_a_part_of_its_own_package_that_does_not_exist_is_the_projects_fault(tmp_path):
    files = {"shop/__init__.py": "from shop.ledger import total\n", "README.md": "# shop", **PASSING_TEST}
    [group] = suite_of(assess(tmp_path, files)).failures
    assert (group.cause, group.fault) == ("cannot import its own module ledger", Fault.PROJECT)


def test_a_lone_script_that_does_not_parse_does_not_start(tmp_path):
    start = build_of(assess(tmp_path, {"scrape.py": "pages = [1, 2\nfor page in pages\n    print(page)\n"})).start
    assert (start.status, start.fault) == (Status.FAILS, Fault.PROJECT)


def test_no_test_is_planted_in_a_file_that_is_only_type_checked():
    files = ("test/types.test-d.ts", "test/url.test.ts", "test/url.test.ts")
    suite = SuiteRun("vitest", tuple(Case(str(n), file, "passed") for n, file in enumerate(files)), Result(0, "", 0))
    assert attempt._place_to_plant(suite).file == "test/url.test.ts"


@pytest.mark.parametrize(("down_for", "status"), [(1, Status.PASSES), (2, Status.UNDETERMINED)])
def test_a_registry_that_comes_back_is_not_taken_for_drift(tmp_path, monkeypatch, down_for, status):
    registry, asked = Server(), []
    registry.add("/simple/till/", status=503)
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{registry.url}/simple")

    def come_back(update):
        asked.extend([update] if update.message.endswith(": install") else [])
        if len(asked) > down_for:
            registry.add_python_project("till", {"1.0": "2020-01-01"})

    commit(tmp_path, PRODUCT | {"requirements.txt": "till"}, date="2024-09-01T12:00:00+00:00")
    build = build_of(vetrepo.assess(tmp_path, quick=True, progress=come_back))
    registry.stop()
    assert (build.install.status, build.worked_as_of, len(build.attempts), len(asked)) == (status, None, 1, 2)


def test_an_app_is_not_blamed_for_a_start_that_needed_the_build_that_we_blocked(tmp_path):
    scripts = {"build": "git ls-remote https://fonts.invalid/a", "start": "node server.js"}
    server = 'require("http"); require("fs").readFileSync("out/BUILD_ID");'
    build = build_of(assess(tmp_path, {"package.json": json.dumps({"scripts": scripts}), "server.js": server}))
    assert (build.build.fault, build.start.fault) == (Fault.ENVIRONMENT, Fault.ENVIRONMENT)


def test_the_failure_behind_an_import_that_drifted_is_the_one_reported(tmp_path):
    main = 'from packaging.version import LegacyVersion\nundefined_name\n\nif __name__ == "__main__":\n    pass\n'
    commit(tmp_path, {"requirements.txt": "packaging", "main.py": main}, date="2022-09-01T12:00:00+00:00")
    assert "NameError" in build_of(vetrepo.assess(tmp_path, quick=True)).start.summary


def test_a_test_that_fails_twice_and_then_passes_is_flaky_and_no_drift(tmp_path):
    wavers = "def test_in_time():\n    runs = open('runs', 'a')\n    runs.write('x')\n    assert runs.tell() > 2\n"
    commit(tmp_path, PRODUCT | PASSING_TEST | {"tests/test_time.py": wavers}, date="2024-09-01T12:00:00+00:00")
    assessment = vetrepo.assess(tmp_path, quick=True)
    assert (build_of(assessment).worked_as_of, assessment.tests.passed, len(suite_of(assessment).flaky)) == (None, 2, 1)
