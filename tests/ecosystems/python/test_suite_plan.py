from datetime import date

import pytest

from vetrepo.ecosystems.python import interpreter
from vetrepo.ecosystems.python.suite_plan import plan_tests

TEST = "def test_it():\n    assert 1\n"
CASE = "from django.test import TestCase\n\nclass T(TestCase):\n    def test_it(self):\n        self.assertTrue(1)\n"


@pytest.fixture
def plan(read):
    def plan(files, tests=(("tests/test_it.py", TEST),)):
        found = plan_tests(*read(dict(tests) | files), "3.11")
        return " ".join(found.command), {str(wanted.requirement) for wanted in found.wants.packages}, found.env

    return plan


def test_tox_factors_references_and_substitutions(plan):
    tox = """
        [tox]
        envlist = lint, py{39,311}-dj{42,50,main}, py311-lowest
        [base]
        deps = freezegun
        [testenv]
        deps =
            {[base]deps}
            -r{toxinidir}/more.txt
            dj42: Django==4.2.*
            dj50: Django==5.0.*
            djmain: https://git.example/django.tar.gz
            py39: importlib-metadata
            !lowest: rich
        setenv = MODE={env:MODE:strict}
        commands =
            flake8 app.py
            coverage run --source app -m pytest --cov app -n auto {posargs:-W error}
    """
    assert plan({"tox.ini": tox, "more.txt": "pretend"}) == (
        "-m pytest -W error",
        {"freezegun", "pretend", "Django==5.0.*", "rich", "pytest"},
        {"MODE": "strict"},
    )


@pytest.mark.parametrize(
    "files",
    [
        {
            "pyproject.toml": '[tool.tox.env_run_base]\ndeps = ["pretend"]\n'
            'commands = [["pytest", "-ra", {replace = "posargs"}]]'
        },
        {"pyproject.toml": '[tool.hatch.envs.test]\ndependencies = ["pretend"]\nscripts.test = "pytest {args:-ra}"'},
        {
            "noxfile.py": "def tests(session):\n    session.install('pretend')\n"
            "    session.run('pytest', '-ra', *session.posargs)"
        },
        {".travis.yml": "install:\n- pip install -U pretend\nscript:\n- py.test -ra"},
        {"Makefile": "test:\n\t@$(PYTHON) -m pytest -ra\n", "requirements_test.txt": "pretend"},
        {
            ".github/workflows/ci.yml": """
                jobs:
                  lint: {steps: [{run: pip install black && black .}]}
                  test:
                    steps:
                    - run: python -m pip install pretend "Django~=${{ matrix.django }}"
                    - run: poetry run pytest -ra --junitxml report.xml -k ${{ matrix.part }} > log.txt
            """
        },
    ],
    ids=["tox.toml", "hatch", "nox", "travis", "make", "actions"],
)
def test_each_source_gives_the_command_and_its_dependencies(plan, files):
    assert plan(files)[:2] == ("-m pytest -ra", {"pretend", "pytest"})


def test_a_pattern_is_expanded_as_the_shell_would_and_an_options_value_is_not(plan):
    assert plan({"Makefile": "test:\n\tpython -m unittest tests/test_*.py"})[0] == "-m unittest tests/test_it.py"
    assert plan({"Makefile": "test:\n\tpython -m unittest discover -p '*.py'"})[0] == "-m unittest discover -p *.py"


def test_extras_that_name_the_project_itself_are_followed(plan):
    extras = (
        '[project]\nname = "x"\n[project.optional-dependencies]\ntests = ["x[fast]"]\nfast = ["ujson"]\ndocs = ["furo"]'
    )
    assert plan({"pyproject.toml": extras})[1] == {"ujson", "pytest"}


def test_only_the_test_subset_of_a_development_list_is_taken(plan):
    assert plan({"requirements-dev.txt": "sphinx\npre-commit\nmypy\nresponses\n"})[1] == {"responses", "pytest"}


def test_a_plug_in_that_the_settings_count_on_is_added(plan):
    assert plan({"pytest.ini": "[pytest]\naddopts =\n  --cov=app\n  # --timeout 3\n"})[1] == {"pytest", "pytest-cov"}


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"manage.py": "import django", "blog/tests.py": CASE}, "manage.py test --noinput"),
        ({"site/manage.py": "import django", "site/blog/tests.py": CASE}, "site/manage.py test --noinput site"),
        ({"setup.py": "setup(test_suite='tests.all_suite')", "tests/a.py": CASE}, "-m unittest tests.all_suite"),
        ({"runtests.py": "", "tests/test_it.py": CASE}, "runtests.py"),
        (
            {"tests/settings.py": "INSTALLED_APPS = []", "tests/test_it.py": CASE},
            "-m django test --noinput --settings=tests.settings",
        ),
        ({"tests/cart_tests.py": TEST}, "-m pytest -o python_files=test_*.py *_test.py *tests.py"),
        ({"tests/test_it.py": TEST, "examples/demo/test_demo.py": TEST}, "-m pytest tests"),
        ({"pytest.ini": "[pytest]\naddopts = --doctest-modules"}, "-m pytest"),
        ({"manage.py": "import django", "blog/tests.py": "from django.test import TestCase\n"}, ""),
    ],
)
def test_the_conventional_command(plan, files, command):
    assert plan(files, tests=())[0] == command


def test_which_python_fits(read):
    def manifests(requires, **files):
        return read({"pyproject.toml": f'[project]\nrequires-python = "{requires}"', **files})[0]

    assert interpreter.first_choice(manifests(">=3.6,<3.9")) == "3.8"
    assert interpreter.first_choice(manifests(">=3.14")) == "3.14"
    assert interpreter.first_choice(manifests(">=3.6.*", **{".python-version": "3.7.4"})) == "3.7"
    assert interpreter.of_its_day(manifests(">=2.7"), date(2019, 6, 1)) == "3.7"
    assert interpreter.of_its_day(manifests(">=3.9"), date(2019, 6, 1)) == "3.9"


@pytest.mark.parametrize(("options", "has_plugin"), [("", True), ("--no-dev ", False)])
def test_uv_installs_the_group_for_development_unasked(plan, options, has_plugin):
    project = '[project]\nname = "shop"\n[dependency-groups]\ndev = ["django-webtest", "ruff"]\n'
    job = f"jobs:\n  test:\n    steps:\n      - run: pip install freezegun\n      - run: uv run {options}pytest\n"
    wanted = plan({"pyproject.toml": project, ".github/workflows/test.yml": job})[1]
    assert wanted == {"pytest", "freezegun"} | ({"django-webtest"} if has_plugin else set())
