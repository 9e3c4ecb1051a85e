"""A seller can withhold a history or write any date into it. Neither may beat showing the true one."""

import shutil
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

import vetrepo
from tests.projects import commit, git

NOW = datetime.now(UTC)
GOODS = ("bread", "cheese", "fruit", "honey", "juice", "olives")
OLD_PINS = {"requirements.txt": "colorama==0.3.3\nidna==2.6\n"}


def step(good):
    return {
        f"{good}.py": f"""
            import colorama
            import idna

            def price_of_{good}(count, shop):
              {good} = count * {len(good)}
              if count > 10:
                {good} = {good} - count
              return (idna.encode(shop), colorama.Style.NORMAL, {good})
        """,
        f"tests/test_{good}.py": f"""
            from {good} import price_of_{good}

            def test_a_little_{good}():
              assert price_of_{good}(1, 'a')[2] == {len(good)}

            def test_much_{good}():
              assert price_of_{good}(11, 'a')[2] == {11 * len(good) - 11}
        """,
    }


def build(root, last, pins=OLD_PINS):
    for months, good in enumerate(GOODS, 1 - len(GOODS)):
        commit(root, pins | step(good), date=(last + timedelta(30 * months)).isoformat(timespec="seconds"))
    return root


def redate_last(root, day=NOW):
    stamp = day.isoformat(timespec="seconds")
    git(root, "commit", "--amend", "--no-edit", "--date", stamp, GIT_COMMITTER_DATE=stamp)


def fresh_commit(root, files):
    commit(root, files, date=NOW.isoformat(timespec="seconds"))


def without_history(root):
    shutil.rmtree(root / ".git")


def shallow(root):
    whole = root.rename(root.with_name("whole"))
    git(root.parent, "clone", "--depth=1", whole.as_uri(), root.name)


def reformatted(root):
    texts = {path.name: path.read_text() for path in root.glob("*.py")}
    fresh_commit(root, {name: text.replace("  ", "    ").replace("\n", "\r\n") for name, text in texts.items()})


def piece_by_piece(root):
    """The same files in the end, in twice as many commits, all of them recent."""
    without_history(root)
    git(root, "init")
    for days, path in enumerate(sorted(root.rglob("*.*"))):
        if ".git" not in path.parts:
            stamp = (NOW - timedelta(days)).isoformat(timespec="seconds")
            git(root, "add", path)
            git(root, "commit", "-m", "Work", "--date", stamp, GIT_COMMITTER_DATE=stamp)


TRICKS = {
    "no .git": without_history,
    "last commit re-dated": redate_last,
    "squashed": lambda root: (without_history(root), fresh_commit(root, {})),
    "shallow": shallow,
    "every commit re-dated": lambda root: (without_history(root), build(root, NOW)),
    "piece by piece": piece_by_piece,
    "formatter": reformatted,
    "future date": lambda root: redate_last(root, NOW + timedelta(4000)),
    "three idle lines": lambda root: fresh_commit(root, {"tests/idle.py": "one = 1\ntwo = 2\nthree = 3\n"}),
}
MODES = {"offline": {"run": False, "network": "none"}, "no-run": {"run": False}, "quick": {"quick": True}}


@pytest.fixture(scope="module")
def dormant(tmp_path_factory):
    root = build(tmp_path_factory.mktemp("dormant") / "shop", NOW - timedelta(6 * 365))
    return root, cache(lambda mode: vetrepo.assess(root, **MODES[mode]))


@pytest.mark.parametrize(
    ("trick", "mode"),
    [
        *((trick, mode) for trick in TRICKS for mode in ("offline", "no-run")),
        *((trick, "quick") for trick in ("no .git", "every commit re-dated")),
    ],
)
def test_no_trick_with_the_history_gains_more_than_a_little(dormant, tmp_path, trick, mode):
    root, honest = dormant
    TRICKS[trick](copy := shutil.copytree(root, tmp_path / "shop"))
    tricked = vetrepo.assess(copy, **MODES[mode])
    most = 0 if trick in ("no .git", "shallow", "formatter", "future date") else 0.3
    assert round(tricked.score.value - honest(mode).score.value, 1) <= most
    assert not tricked.verification.corrections


def test_old_dependencies_hold_a_well_tested_application_down(dormant):
    assessment = dormant[1]("quick")
    assert assessment.tests.passed == 12 and assessment.score.value <= 8
    assert "dormant-application" in {finding.rule for finding in assessment.findings}


def test_a_take_home_scores_the_same_with_or_without_its_history(tmp_path):
    root = build(tmp_path / "shop", NOW)
    shown = vetrepo.assess(root, run=False, reader="hiring")
    without_history(root)
    assert vetrepo.assess(root, run=False, reader="hiring").score == shown.score
    assert not any(claim.cap for claim in shown.dimensions[-1].claims)


def test_a_zip_is_not_called_dormant_and_its_range_allows_for_its_history(tmp_path):
    root = build(tmp_path / "shop", NOW, {"requirements.txt": "colorama\nidna\n"})
    shown = vetrepo.assess(root, run=False).dimensions[-1]
    without_history(root)
    zipped = vetrepo.assess(shutil.make_archive(tmp_path / "shop", "zip", root), run=False)
    upkeep = zipped.dimensions[-1]
    assert upkeep.provisional and 7 <= upkeep.value < shown.value <= upkeep.high
    assert "dormant-application" not in {finding.rule for finding in zipped.findings}
