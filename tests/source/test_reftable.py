"""Repositories that keep their refs in a reftable, which git reads from 2.45 on."""

import os

import pytest

import vetrepo
from tests.projects import commit, git
from vetrepo.errors import UnavailableError
from vetrepo.records.progress import silent
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import read_settings
from vetrepo.source import open_target, read_history


def history(folder, ref=None):
    with open_target(folder, ref=ref, settings=read_settings()) as snapshot:
        return read_history(snapshot)


def use_git(versions, monkeypatch):
    program = CondaForge(read_settings(), silent, Destinations(silent)).program("git", "git", versions)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    use_git(">=2.45", monkeypatch)
    git(tmp_path, "init", "--ref-format=reftable", "--initial-branch=main", "shop")
    commit(tmp_path / "shop", {"api/app.py": "one = 1\n"})
    return tmp_path / "shop"


@pytest.mark.parametrize(("start", "branch"), [(["-b", "side"], "side"), (["--detach"], None)])
def test_a_linked_worktree_has_its_own_history(shop, start, branch):
    git(shop, "worktree", "add", *start, side := shop.with_name("side"))
    head = commit(side, {"api/app.py": "two = 2\n"})
    assert [len(history(folder).commits) for folder in (shop, side)] == [1, 2]
    target = vetrepo.assess(side, run=False, network="none").target
    assert (target.commit, target.ref, target.uncommitted_changes) == (head, branch, False)
    assert history(side, ref="HEAD").commits[0].id == head


def test_an_old_git_says_that_it_is_too_old(shop, monkeypatch):
    use_git("<2.45", monkeypatch)
    for folder in (shop, shop / "api"):
        not_checked = vetrepo.assess(folder, run=False, network="none").verdict.not_checked
        assert any("git is too old" in line and "2.45" in line for line in not_checked)
    with pytest.raises(UnavailableError, match="git is too old"):
        vetrepo.assess(shop, ref="main", run=False, network="none")
