import pytest

import vetrepo
from tests import evidence as e
from tests.assessing import only
from tests.projects import commit, git
from vetrepo import checks
from vetrepo.inspector import Inspection, Orders, analyze_git_history
from vetrepo.inspector.analyze_git_history import work
from vetrepo.records.history import HistoryFacts
from vetrepo.settings import read_settings
from vetrepo.source import open_target, read_history

ANA, BEN, CAI = "Ana <ana@example.org>", "Ben <ben@example.org>", "Cai <cai@example.org>"
GONE = {"name": "Ana", "percent_of_files": 80, "left": True}


def function(name):
    return f"def {name}(cart):\n    {name}_total = sum(cart)\n    return {name}_total\n"


def on(year, month=1):
    return f"{year}-{month:02}-15T12:00:00+00:00"


def facts_of(folder):
    with open_target(folder, settings=(settings := read_settings("none"))) as snapshot:
        return analyze_git_history.examine(Inspection(snapshot, settings, Orders(run=False)), None).facts


def test_the_bus_factor_counts_who_wrote_the_product_and_not_who_commits_most(tmp_path):
    for author, name in ((ANA, "cart"), (BEN, "stock"), (CAI, "prices")):
        commit(tmp_path, {f"{name}.py": function(name)}, author=author)
    for page in range(8):
        commit(tmp_path, {f"docs/{page}.py": "", f"tests/test_{page}.py": ""}, author="Dee <dee@example.org>")
    facts = facts_of(tmp_path)
    assert (facts.bus_factor, [author.name for author in facts.key_authors]) == (2, ["Ana", "Ben"])


def test_moving_files_or_running_a_bot_over_them_makes_no_author(tmp_path):
    commit(tmp_path, {"cart.py": function("cart"), "stock.py": function("stock")})
    git(tmp_path, "mv", "cart.py", "basket.py")
    git(tmp_path, "mv", "stock.py", "shelf.py")
    commit(tmp_path, {}, author=BEN)
    commit(tmp_path, {"basket.py": function("cart") + "\n"}, author="pre-commit-ci[bot] <ci@example.org>")
    assert [(author.name, author.percent_of_files) for author in facts_of(tmp_path).key_authors] == [("Ana", 100)]


@pytest.mark.parametrize(
    ("one", "other", "people"),
    [
        ("José Núñez <a@example.org>", "jose.nunez <b@example.org>", 1),
        ("Ana Lima <7+alima@users.noreply.example.org>", "alima <ana@laptop>", 1),
        ("Ana <noreply@example.org>", "Ben <noreply@example.org>", 2),
        ("root <ana@example.org>", "root <ben@example.org>", 2),
    ],
)
def test_aliases_are_merged_but_a_default_signature_joins_nobody(tmp_path, one, other, people):
    for author in (one, other):
        commit(tmp_path, {"cart.py": author}, author=author)
    assert facts_of(tmp_path).authors == people


@pytest.mark.parametrize(("year", "orphaned", "left"), [(2020, 0, False), (2023, 75, True)])
def test_authors_have_left_when_the_project_went_on_without_them(tmp_path, year, orphaned, left):
    commit(tmp_path, {f"{name}.py": function(name) for name in "abc"}, date=on(2020))
    commit(tmp_path, {"d.py": function("d")}, author=BEN, date=on(year, 6))
    facts = facts_of(tmp_path)
    assert (facts.orphaned_percent, facts.key_authors[0].left) == (orphaned, left)


def test_code_that_a_current_maintainer_has_worked_on_is_not_orphaned(tmp_path):
    commit(tmp_path, {"cart.py": function("cart")}, date=on(2020))
    commit(tmp_path, {"cart.py": function("cart") + "rate = 1"}, author=BEN, date=on(2023))
    assert facts_of(tmp_path).orphaned_percent == 0


PADDING = {
    "empty": lambda n: {},
    "prose": lambda n: {"README.md": function("x" * n)},
    "comments": lambda n: {"cart.py": function("cart") + "".join(f"# note {'x' * k}\n" for k in range(4 * n))},
    "docstring": lambda n: {
        "cart.py": function("cart") + f"'''\n{''.join(function('x' * k) for k in range(n + 1))}'''"
    },
    "layout": lambda n: {"cart.py": function("cart").replace("(", "(" + " " * n).replace("  ", "   ")},
    "counters": lambda n: {"cart.py": function("cart") + "".join(f"pad_{k} = {k}\n" for k in range(4 * n))},
    "undone": lambda n: {"cart.py": function("cart") + function("x" * n) * (n % 2)},
}


@pytest.mark.parametrize("kind", PADDING)
def test_padding_is_no_work_on_the_code(tmp_path, kind):
    commit(tmp_path, {"cart.py": function("cart")}, date=on(2020))
    for month in range(1, 5):
        commit(tmp_path, PADDING[kind](month), date=on(2024, month))
    facts = facts_of(tmp_path)
    assert (facts.commits, facts.code_commits, facts.code_months, facts.uploaded_percent) == (5, 1, 1, 100)
    assert str(facts.last_code_commit) == "2020-01-15"


@pytest.mark.parametrize("enough", [2, 40])
def test_commits_that_add_product_or_test_code_count(tmp_path, monkeypatch, enough):
    monkeypatch.setattr(work, "ENOUGH", enough)
    commit(tmp_path, {"cart.py": function("cart")}, date=on(2024, 1))
    commit(tmp_path, {"cart.py": function("cart") + function("tax")}, date=on(2024, 2))
    commit(tmp_path, {"tests/test_cart.py": function("test_cart")}, date=on(2024, 2))
    facts = facts_of(tmp_path)
    assert (facts.code_commits, facts.code_months, facts.uploaded_percent) == (3, 2, 0)


def test_missing_contents_leave_the_authors_and_the_commits(tmp_path):
    commit(tmp_path, {"cart.py": function("cart")})
    lost = git(tmp_path, "rev-parse", "HEAD:cart.py")
    commit(tmp_path, {"cart.py": function("cart") + function("tax")})
    blob = tmp_path / ".git/objects" / lost[:2] / lost[2:]
    blob.chmod(0o600)
    blob.unlink()
    facts = facts_of(tmp_path)
    assert (facts.bus_factor, facts.code_commits, facts.last_change) == (1, 2, None)


def test_a_deleted_line_of_dashes_is_a_changed_line(tmp_path):
    commit(tmp_path, {"notes.md": "alpha\n---\nomega\n", "app.py": ""})
    commit(tmp_path, {"notes.md": "alpha\nomega\n"})
    assert facts_of(tmp_path).last_change.model_dump() == {"added": 0, "deleted": 1}


def test_a_project_that_others_took_over_does_not_rest_on_one_person():
    assert checks.find(e.library(e.history(bus_factor=1, key_authors=[GONE]))) == ()


ORIGINAL = """import sys
import os

def NAME(items):
  total = {'NAME': 0}
  for item in items:
    total['NAME'] += sum([item.price, item.tax, os.getpid(), len(sys.argv)])
  return total
"""
COSMETIC = {
    "indents and quotes": lambda text: text.replace("  ", "    ").replace("'", '"'),
    "wrapped lines": lambda text: text.replace(", ", ",\n        ").replace("])", ",\n    ])"),
    "line endings": lambda text: text.replace("\n", "\r\n"),
    "licence in comments": lambda text: "# Copyright Shop Ltd.\n# All rights reserved.\n" + text,
    "licence in a block": lambda text: '"""\nCopyright Shop Ltd.\nAll rights reserved.\nSee LICENSE.\n"""\n' + text,
    "sorted imports": lambda text: text.replace("import sys\nimport os", "import os\nimport sys"),
}


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize("kind", COSMETIC)
def test_tidying_every_file_teaches_nothing_and_is_no_work(tmp_path, kind, moved):
    files = {f"{name}.py": ORIGINAL.replace("NAME", name) for name in ("rent", "fuel", "wages", "stock")}
    commit(tmp_path, files, date=on(2021))
    if moved:
        git(tmp_path, "rm", *files)
    tidied = {f"{'costs/' * moved}{name}": COSMETIC[kind](text).encode() for name, text in files.items()}
    commit(tmp_path, tidied, author=BEN, date=on(2025))
    facts = facts_of(tmp_path)
    assert (facts.orphaned_percent, facts.code_commits, str(facts.last_code_commit)) == (100, 1, "2021-01-15")


@pytest.mark.parametrize(("old", "new"), [("+=", "-="), (": 0", ": 1"), ("'rent': ", "'lease': "), ("tax", "vat")])
def test_a_small_real_edit_in_a_formatters_commit_still_counts(tmp_path, old, new):
    files = {f"{name}.py": ORIGINAL.replace("NAME", name) for name in ("rent", "fuel")}
    commit(tmp_path, files, date=on(2021))
    files["rent.py"] = files["rent.py"].replace(old, new)
    commit(tmp_path, {name: text.replace("  ", "    ") for name, text in files.items()}, author=BEN, date=on(2025))
    assert round(facts_of(tmp_path).orphaned_percent) == 50


BOTS = "shelf-opsbot, mergebot, Releasebot, ReleaseBot, Shop CIBot, snyk-bot, k8s-ci-robot, buildbot2, bors, GitLab CI"
PEOPLE = "Talbot, jtalbot, Abbot, Ann Talbot, Luc Chabot, scabot, Marie Rambot, Botond, Abbott, Claude, Devin Ross"


def test_a_bot_by_any_name_is_no_author_and_a_talbot_is(tmp_path):
    commit(tmp_path, {"cart.py": function("cart")})
    for number, name in enumerate(f"{BOTS}, {PEOPLE}".split(", ")):
        commit(tmp_path, {"CHANGELOG.md": name}, author=f"{name} <{number}@example.org>")
    with open_target(tmp_path, settings=read_settings("none")) as snapshot:
        assert {each.author for each in read_history(snapshot).commits if each.is_bot} == set(BOTS.split(", "))
    facts = facts_of(tmp_path)
    assert (facts.authors, facts.bot_commits) == (1 + len(PEOPLE.split(", ")), 0)


@pytest.mark.parametrize(
    "bot", ["gpt-engineer-app[bot] <1@example.org>", "Lovable <noreply@lovable.dev>", "Claude <noreply@anthropic.com>"]
)
def test_a_bot_that_wrote_the_code_is_counted_and_named(tmp_path, bot):
    commit(tmp_path, {"cart.py": function("cart")})
    for name in ("stock", "prices", "orders"):
        commit(tmp_path, {f"{name}.py": function(name)}, author=bot)
    commit(tmp_path, {"README.md": "A shop."}, author=bot)
    commit(tmp_path, {"version.py": "VERSION = 2"}, author="releasebot <release@example.org>")
    assessment = vetrepo.assess(tmp_path, run=False, network="none")
    facts = only(assessment, HistoryFacts)
    assert [(author.name, author.percent_of_files) for author in facts.key_authors] == [("Ana", 25)]
    assert f"5 commits by 1 author and 1 bot (4 by or with {bot.partition(' <')[0]})" in str(assessment.briefs)
    assert {person.name: person.percent_of_files for person in assessment.atlas.people}["Ana"] == 25


def test_a_history_may_be_all_a_bots_or_name_an_agent_as_co_author(tmp_path):
    commit(tmp_path, {"cart.py": function("cart")}, author="lovable-dev[bot] <1@example.org>")
    assert vetrepo.assess(tmp_path, run=False, network="none").history.model_dump() == {
        "commits": 1,
        "authors": 0,
        "bus_factor": 0,
    }
    signed = "Add\n\nCo-Authored-By: Ben <ben@example.org>\nCo-Authored-By: Claude Opus 4.6 <noreply@anthropic.com>"
    commit(tmp_path, {"stock.py": function("stock")}, message=signed)
    facts = facts_of(tmp_path)
    assert (facts.authors, facts.bot_commits, {bot.name for bot in facts.bots}) == (
        1,
        2,
        {"Claude", "lovable-dev[bot]"},
    )
