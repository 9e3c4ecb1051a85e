from datetime import UTC, datetime

import pytest

from tests.projects import commit, git
from vetrepo.records.source import Change, Commit
from vetrepo.source import limits, read_history


@pytest.fixture
def history(opened):
    def history(target, **options):
        with opened(target, **options) as snapshot:
            return read_history(snapshot)

    return history


def test_commits_come_newest_first_with_their_paths(tmp_path, history):
    first = commit(tmp_path, {"app.py": "", "a b/é.py": ""}, message="Start\n\nA body.")
    empty = commit(tmp_path, {}, date="2024-02-01T12:00:00+02:00", message="Nothing")
    ana = ("Ana", "ana@example.org")
    created = tuple(Change(path, None, git(tmp_path, "rev-parse", "HEAD:app.py")) for path in ("a b/é.py", "app.py"))
    assert history(tmp_path).commits == (
        Commit(empty, *ana, datetime(2024, 2, 1, 10, tzinfo=UTC), "Nothing", False, False, ()),
        Commit(first, *ana, datetime(2024, 1, 15, 12, tzinfo=UTC), "Start", False, False, created),
    )
    assert not history(tmp_path).shallow


def test_a_submodule_is_no_file_of_a_commit(tmp_path, history):
    first = commit(tmp_path, {"app.py": ""})
    git(tmp_path, "update-index", "--add", "--cacheinfo", f"160000,{first},theme")
    git(tmp_path, "commit", "-m", "Add the theme")
    assert sorted(each.paths for each in history(tmp_path).commits) == [(), ("app.py",)]


def test_a_merge_is_marked_and_owns_no_paths(tmp_path, history):
    commit(tmp_path, {"app.py": ""})
    git(tmp_path, "switch", "-c", "side")
    commit(tmp_path, {"side.py": ""})
    git(tmp_path, "switch", "main")
    git(tmp_path, "merge", "--no-ff", "side")
    found = [(each.is_merge, each.paths) for each in history(tmp_path).commits]
    assert found == [(True, ()), (False, ("side.py",)), (False, ("app.py",))]


@pytest.mark.parametrize("ref", [None, "main"])
def test_the_mailmap_joins_one_persons_names(tmp_path, history, ref):
    commit(tmp_path, {"app.py": ""}, author="ana <ana@laptop>")
    commit(tmp_path, {".mailmap": "Ana <ana@example.org> <ana@laptop>\n"})
    assert {(each.author, each.email) for each in history(tmp_path, ref=ref).commits} == {("Ana", "ana@example.org")}


def test_bots_are_told_from_people(tmp_path, history):
    bots = ["dependabot[bot] <1@example.org>", "Renovate Bot <r@example.org>", "GitHub Action <action@github.com>"]
    people = ["Tom Abbot <talbot@example.org>", "Leeroy Jenkins <l@example.org>", "Botond <botond@example.org>"]
    for author in bots + people:
        commit(tmp_path, {"app.py": author}, author=author)
    assert {f"{each.author} <{each.email}>" for each in history(tmp_path).commits if each.is_bot} == set(bots)


def test_a_folder_has_only_its_own_history(tmp_path, history):
    commit(tmp_path, {"api/app.py": "", "api2/app.py": ""}, message="Both")
    commit(tmp_path, {"api2/app.py": "changed"}, message="Other")
    assert [(each.subject, each.paths) for each in history(tmp_path / "api").commits] == [("Both", ("app.py",))]


def test_a_shallow_clone_and_a_history_past_the_limit_say_so(tmp_path, history, monkeypatch):
    for version in "123":
        commit(tmp_path / "shop", {"app.py": version})
    git(tmp_path, "clone", "--depth=1", (tmp_path / "shop").as_uri(), "shallow")
    monkeypatch.setattr(limits, "COMMITS", 2)
    found = [history(tmp_path / name) for name in ("shallow", "shop")]
    assert [(len(each.commits), each.shallow) for each in found] == [(1, True), (2, True)]


@pytest.mark.parametrize("left_out", ["blob:none", "tree:0"])
def test_a_partial_clone_is_read_without_fetching(tmp_path, history, left_out):
    for version in "123":
        commit(tmp_path / "shop", {"app.py": version})
    git(tmp_path / "shop", "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", f"--filter={left_out}", (tmp_path / "shop").as_uri(), "partial", GIT_NO_LAZY_FETCH="0")
    objects = sorted((tmp_path / "partial/.git/objects").rglob("*"))
    assert len(history(tmp_path / "partial").commits) == 3
    assert sorted((tmp_path / "partial/.git/objects").rglob("*")) == objects


BODY = "".join(f"line_{letter} = 1\n" for letter in "abcdefgh")


@pytest.mark.parametrize(
    ("path", "content", "followed"),
    [
        ("src/basket.py", BODY, True),
        ("src/cart.py", "rewritten = 1\n", True),
        ("src/basket.py", BODY + "more = 2\n", True),
        ("src/basket.py", "unrelated = 1\n", False),
    ],
)
def test_old_commits_name_a_moved_file_as_it_is_named_today(tmp_path, history, path, content, followed):
    commit(tmp_path, {"first.py": BODY})
    git(tmp_path, "mv", "first.py", "cart.py")
    commit(tmp_path, {})
    git(tmp_path, "rm", "cart.py")
    commit(tmp_path, {path: content})
    assert history(tmp_path).commits[-1].paths == (path if followed else "cart.py",)
