"""The four tools that run nothing, and what the Inspector does when a tool fails."""

import subprocess

import pytest

import vetrepo
from tests.assessing import PASSING_TEST, PRODUCT, assess, counts, only
from tests.projects import commit, git, write
from vetrepo.inspector import run_linter
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.history import HistoryFacts
from vetrepo.records.lint import LintFacts

TANGLED = "def route(x):\n" + "".join(f"    if x == {n}:\n        return {n}\n" for n in range(30))


def test_architecture_counts_only_product_code_as_product(tmp_path):
    files = {
        "app/main.py": "from app import routes\n\nif __name__ == '__main__':\n    routes.route(1)\n",
        "app/routes.py": "from app import main\n" + TANGLED,
        "vendor/big.py": TANGLED,
        "Server.java": "class Server { void stop() {} }",
        **PASSING_TEST,
    }
    facts = only(assess(tmp_path, files, run=False), ArchitectureFacts)
    assert facts.languages == {"python": 65, "java": 1}
    assert [(function.name, function.complexity) for function in facts.riskiest[:1]] == [("route", 31)]
    assert facts.entry_points == ("app/main.py",)
    assert [set(cycle) for cycle in facts.import_cycles] == [{"app/main.py", "app/routes.py"}]


def test_the_targets_settings_cannot_silence_the_linter(tmp_path):
    files = {
        "ruff.toml": 'exclude = ["*"]\nlint.ignore = ["ALL"]',
        ".gitignore": "shop.py",
        "shop.py": "# ruff: noqa\nimport os\nimport sys  # noqa: F401\nprint(missing)\n",
        "tests/test_it.py": "import json\n",
    }
    facts = only(assess(tmp_path, files, run=False), LintFacts)
    assert (facts.by_rule, facts.likely_bugs, facts.per_thousand_lines) == ({"F821": 1, "F401": 1}, 1, 666.7)


def test_dependencies_are_counted_apart(tmp_path):
    files = PRODUCT | {"requirements.txt": "flask==3.0.0\nrich>=13\nsix", "requirements-dev.txt": "pytest"}
    facts = only(assess(tmp_path, files, run=False), DependencyFacts)
    assert (facts.runtime, facts.development, facts.pinned, facts.open, facts.lock_file) == (3, 1, 1, 1, None)


def test_history_merges_aliases_and_leaves_bots_out(tmp_path):
    authors = ["Ana <ana@example.org>", "ana-laptop <ana@example.org>", "Ana <a@home.example>", "Ben <ben@example.org>"]
    for month, author in enumerate([*authors, "dependabot[bot] <bot@example.org>"], 1):
        commit(tmp_path, {"shop.py": f"x = {month}"}, author=author, date=f"2024-0{month}-15T12:00:00+00:00")
    assessment = vetrepo.assess(tmp_path, run=False)
    facts = only(assessment, HistoryFacts)
    assert assessment.history.model_dump() == {"commits": 4, "authors": 2, "bus_factor": 1}
    assert (facts.active_months, str(facts.last_commit)) == (4, "2024-04-15")


def test_a_shallow_history_is_not_measured(tmp_path):
    for number in range(2):
        commit(tmp_path / "full", {"shop.py": f"x = {number}"})
    git(tmp_path, "clone", "--depth=1", (tmp_path / "full").as_uri(), "shallow")
    assert vetrepo.assess(tmp_path / "shallow", run=False).history is None


@pytest.mark.parametrize("error", [ZeroDivisionError("oops"), subprocess.TimeoutExpired("ruff", 1)])
def test_a_tool_that_crashes_or_times_out_is_not_measured_and_the_others_report(tmp_path, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(run_linter, "examine", fail)
    statuses = {item.tool: item.status for item in vetrepo.assess(write(tmp_path, PRODUCT), run=False).evidence}
    assert (statuses["run_linter"], statuses["read_architecture"], statuses["check_dependencies"]) == (
        "not_measured",
        "ok",
        "ok",
    )


def test_no_run_executes_nothing(tmp_path):
    assessment = assess(tmp_path, PRODUCT | PASSING_TEST, run=False)
    assert (counts(assessment), assessment.trajectory.steps, assessment.run.sandbox) == (
        {"outcome": "not_run"},
        (),
        None,
    )


def test_no_run_fetches_no_browser(tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr("vetrepo.use.pages.fetch_ahead", fetched.append)
    assess(tmp_path, {"index.html": "<h1>Shop</h1>", **PRODUCT}, run=False)
    assert not fetched


def test_tests_in_a_language_that_we_do_not_run_are_not_called_absent(tmp_path):
    files = {
        "lib/sum.rb": "def sum\n  1\nend\n",
        "test/sum_test.rb": "class SumTest < Minitest::Test\n  def test_sum\n    assert_equal 2, sum\n  end\nend\n",
    }
    assert counts(assess(tmp_path, files)) == {"outcome": "not_run"}


def test_only_picks_sub_projects_and_names_the_choices(tmp_path):
    files = {
        f"{part}/{name}": "x = 1" if name.endswith("py") else ""
        for part in ("api", "jobs")
        for name in ("requirements.txt", "a.py")
    }
    picked = assess(tmp_path, files, run=False, only=["./jobs/"])
    assert [facts.project.path for _, facts in facts_in(picked.evidence, DependencyFacts)] == ["jobs"]
    with pytest.raises(vetrepo.InputError, match="The sub-projects here are: api, jobs"):
        vetrepo.assess(tmp_path, run=False, only=["web"])
