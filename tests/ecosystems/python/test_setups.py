"""Which set-up follows which failure. The messages are uv's and Python's own."""

from datetime import date

import pytest

from vetrepo.ecosystems.ecosystem import Attempt, Case, Check
from vetrepo.ecosystems.python import setups
from vetrepo.ecosystems.python.suite_plan import plan_tests
from vetrepo.records.running import Setup
from vetrepo.sandbox import Request, Result

FILES = {
    "requirements.txt": "shop-kit==1.0\n",
    "requirements-test.txt": "gone\n",
    "docs-requirements.txt": "python-frobnicate\n",
    "src/billing/__init__.py": "import kit\n\nRATE = kit.RATE\n",
    "tests/test_it.py": "def test_it():\n    assert 1\n",
}
TODAY = Setup(reason="", runtime="3.11.*")
DATED = Setup(reason="", runtime="3.11.*", as_of=date(2024, 6, 1))
NO_SOLUTION = "error: No solution found when resolving dependencies\n  cause: Because "
BUILD = "error: Failed to build `shop-kit==1.0`\n"


@pytest.fixture
def after(read):
    def after(attempt, day=None):
        manifests, code = read(FILES)
        situation = setups.Situation(manifests, code, plan_tests(manifests, code, "3.11"), [attempt], lambda: day)
        return setups.next_setup(situation)

    return after


def failed_install(output, setup=TODAY, requests=()):
    return Attempt(setup, Check(False, "", Result(1, output, 0, requests=requests)))


def failed_test(message):
    return Attempt(TODAY, Check(True, "", Result(0, "", 0)), unexplained=[Case("t", "", "error", message)])


@pytest.mark.parametrize(
    ("attempt", "option"),
    [
        (failed_install(BUILD + "Error: pg_config executable not found."), "library:libpq"),
        (failed_install(BUILD, requests=(Request("files.example", 1, "not allowed"),)), "without:shop-kit"),
        (failed_install(NO_SOLUTION + "gone was not found in the package registry"), "without:gone"),
        (failed_install(NO_SOLUTION + "only shop-kit<=0.9 is available and you require"), "unpin:shop-kit"),
        (failed_install(NO_SOLUTION + "a depends on b<2 and you require b==2"), "force-pins:"),
        (failed_install("error: The build backend returned an error", DATED), "not-as-package:"),
        (failed_test("ModuleNotFoundError: No module named 'billing'"), "import-path:src"),
        (failed_test("ModuleNotFoundError: No module named 'frobnicate'"), "with:python-frobnicate"),
        (failed_test("fixture 'mocker' not found"), "with:pytest-mock"),
    ],
)
def test_the_failure_chooses_the_option(after, attempt, option):
    name, _, value = option.partition(":")
    assert (after(attempt).options, after(attempt).arguments) == ((name,), {name: (value,)} if value else {})


def test_a_stale_entry_does_not_cost_the_whole_lock_file(after):
    locked = TODAY.model_copy(update={"locked": True})
    setup = after(failed_install(NO_SOLUTION + "you require shop-kit>=1.5 and shop-kit==1.0, we can", locked))
    assert (setup.locked, setup.arguments) == (True, {"unlock": ("shop-kit",)})


def test_an_old_project_gets_the_python_and_the_releases_of_its_day(after):
    setup = after(failed_test("ImportError: cannot import name 'Markup'"), date(2018, 5, 2))
    assert (setup.runtime, setup.as_of) == ("3.6.*", date(2018, 5, 2))


@pytest.mark.parametrize(
    "attempt",
    [
        failed_test("ModuleNotFoundError: No module named 'stranger'"),
        failed_install(NO_SOLUTION + "shop-kit was not found in the package registry"),
    ],
)
def test_nothing_is_guessed(after, attempt):
    assert after(attempt) is None


def test_an_application_whose_lock_installs_and_whose_root_does_not_build_has_not_drifted(after):
    locked = TODAY.changed(locked=True)
    setup = after(failed_install("error: The build backend returned an error", locked), date(2020, 1, 1))
    assert (setup.options, setup.locked, setup.as_of) == (("not-as-package",), True, None)
