"""Commits written out, the git folder of a working copy, and a repository that tries to act."""

import shutil
from datetime import UTC, datetime

import pytest

from tests.projects import commit, git, write
from vetrepo.records.source import Omission, Origin
from vetrepo.source import read_history


def copy_out(snapshot, destination):
    for path, source in snapshot.working_copy():
        (destination / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, destination / path, follow_symlinks=False)
    return destination


def state_of(root):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in root.rglob("*")}


def lose(root, name):
    identifier = git(root, "rev-parse", name)
    (root / ".git/objects" / identifier[:2] / identifier[2:]).unlink()


@pytest.fixture
def shop(tmp_path):
    root = tmp_path / "shop"
    commit(root, {"app.py": "one\n", "api/views.py": ""}, date="2023-05-01T10:00:00+00:00")
    git(root, "tag", "-a", "v1.0", "-m", "First")
    commit(root, {"app.py": "two\n"})
    return root


def test_a_ref_is_written_out_and_the_folder_is_left_alone(shop, opened):
    write(shop, {"app.py": "edited\n"})
    with opened(shop, ref="v1.0") as snapshot:
        assert snapshot.read_text("app.py") == "one\n"
        first = git(shop, "rev-parse", "v1.0^{commit}")
        assert snapshot.origin == Origin("git", str(shop), "v1.0", first, datetime(2023, 5, 1, 10, tzinfo=UTC))
        assert [each.id for each in read_history(snapshot).commits] == [first]
    assert (shop / "app.py").read_text() == "edited\n"


def test_a_ref_applies_to_a_folder_within_the_repository(shop, paths, refusal):
    assert paths(shop / "api", ref="v1.0") == ["views.py"]
    assert "no folder 'web' at v1.0" in refusal(write(shop / "web", {"a.js": ""}), ref="v1.0")


@pytest.mark.parametrize("ref", ["nope", "--all", "^main", "main:app.py"])
def test_an_unknown_ref_is_answered_with_the_branches(shop, refusal, ref):
    assert refusal(shop, ref=ref).endswith(f"named {ref!r}. Its branches include: main.")


def test_a_bare_repository_opens_even_when_its_head_names_no_branch(shop, tmp_path, opened):
    git(tmp_path, "clone", "--bare", "shop", "the shop.git")
    git(tmp_path / "the shop.git", "symbolic-ref", "HEAD", "refs/heads/never-pushed")
    for target in (tmp_path / "the shop.git", (tmp_path / "the shop.git").as_uri()):
        with opened(target) as snapshot:
            assert (snapshot.name, snapshot.origin.ref, snapshot.read_text("app.py")) == ("the shop", "main", "two\n")


def test_a_repository_without_commits_is_refused_only_when_it_has_no_files(tmp_path, paths, refusal):
    git(tmp_path, "init", "--bare", "bare")
    git(tmp_path, "init", "new")
    assert "no commits" in refusal(tmp_path / "bare")
    assert paths(write(tmp_path / "new", {"app.py": ""})) == ["app.py"]


def test_attributes_change_nothing_and_modes_and_links_survive(tmp_path, opened):
    write(tmp_path, {"run.sh": "$Id$\n", ".gitattributes": "* export-ignore ident linguist-vendored\n"})
    (tmp_path / "run.sh").chmod(0o755)
    (tmp_path / "alias").symlink_to("run.sh")
    (tmp_path / "escape").symlink_to("../..")
    commit(tmp_path, {})
    with opened(tmp_path, ref="main") as snapshot:
        assert (snapshot.read_text("run.sh"), snapshot.role("run.sh")) == ("$Id$\n", "product")
        assert (snapshot.root / "run.sh").stat().st_mode & 0o100
        assert (snapshot.root / "alias").is_symlink()
        assert snapshot.omitted == (Omission("escape", "a link that points outside the target"),)


def test_missing_blobs_and_submodules_are_omissions(shop, tmp_path, opened):
    git(shop, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},libs/x")
    git(shop, "commit", "-m", "Add a submodule")
    lose(shop, "HEAD:app.py")
    with opened(shop, ref="main") as snapshot:
        assert [(each.path, each.incomplete) for each in snapshot.omitted] == [("app.py", True), ("libs/x", True)]
        assert len(read_history(snapshot).commits) == 3
        assert git(copy_out(snapshot, tmp_path / "copy"), "describe").startswith("v1.0-2-g")


def test_a_missing_tree_is_one_clear_line(shop, refusal):
    lose(shop, "HEAD:api")
    assert "damaged or partial" in refusal(shop, ref="main")


def test_a_tree_cannot_name_a_path_outside_or_a_git_folder(shop, opened):
    blob, folder = (bytes.fromhex(git(shop, "rev-parse", f"HEAD:{name}")) for name in ("app.py", "api"))
    write(shop, {"tree": b"40000 ..\0" + folder + b"40000 .GIT\0" + folder + b"100644 app.py\0" + blob})
    tree = git(shop, "hash-object", "-w", "--literally", "-t", "tree", "tree")
    with opened(shop, ref=git(shop, "commit-tree", tree, "-m", "Odd")) as snapshot:
        assert [path.name for path in snapshot.root.iterdir()] == ["app.py"]
        assert [each.path for each in snapshot.omitted] == ["../views.py"]


@pytest.mark.parametrize("ref", [None, "main"])
def test_the_working_copy_has_a_git_folder_that_stands_alone(shop, tmp_path, opened, ref):
    git(tmp_path, "clone", "--shared", "shop", "borrower")
    git(tmp_path / "borrower", "remote", "set-url", "origin", "https://ana:hunter2@example.invalid/shop")
    with opened(tmp_path / "borrower", ref=ref) as snapshot:
        copy = copy_out(snapshot, tmp_path / "copy")
    shutil.rmtree(shop)
    assert git(copy, "describe", "--dirty", "--long") == f"v1.0-1-g{git(copy, 'rev-parse', '--short', 'HEAD')}"
    assert git(copy, "ls-files").split() == ["api/views.py", "app.py"]
    assert git(copy, "show", "HEAD:app.py") == "two"
    assert "hunter2" not in (copy / ".git/config").read_text()
    assert {path.name for path in (copy / ".git").iterdir()} <= {
        "HEAD",
        "config",
        "index",
        "objects",
        "packed-refs",
        "refs",
    }


@pytest.mark.parametrize("ref", [None, "v1.0"])
def test_a_repositorys_settings_run_nothing_and_nothing_is_written_in_it(shop, tmp_path, opened, user_git_config, ref):
    trap = write(tmp_path, {"trap": f"#!/bin/sh\ntouch {tmp_path}/sprung\n"}) / "trap"
    trap.chmod(0o755)
    commit(shop, {".gitattributes": "* filter=trap diff=trap\n"})
    settings = f"""
        [core]
        fsmonitor = {trap}
        pager = {trap}
        [filter "trap"]
        clean = {trap}
        smudge = {trap}
        [diff "trap"]
        textconv = {trap}
        [log]
        showSignature = true
        [gpg]
        program = {trap}
    """
    write(shop, {".git/more": settings, "app.py": "six\n"})
    git(shop, "config", "include.path", "more")
    user_git_config.write_text(f'[filter "trap"]\nclean = {trap}\n')
    for hook in ("post-index-change", "reference-transaction", "post-checkout"):
        shutil.copy(trap, shop / ".git/hooks" / hook)
    before = state_of(shop)

    with opened(shop, ref=ref) as snapshot:
        assert snapshot.origin.commit == read_history(snapshot).commits[0].id
        git(copy_out(snapshot, tmp_path / "copy"), "status")

    assert state_of(shop) == before
    assert not (tmp_path / "sprung").exists()
    git(shop, "status")
    assert (tmp_path / "sprung").exists(), "the trap must work on plain git"


def test_a_git_file_cannot_claim_another_repository(shop, tmp_path, opened):
    with opened(write(tmp_path / "claimant", {".git": f"gitdir: {shop}/.git\n", "app.py": ""})) as snapshot:
        assert read_history(snapshot) is None
        assert [path for path, _ in snapshot.working_copy()] == ["app.py"]


def test_git_variables_of_the_caller_are_not_obeyed(shop, tmp_path, opened, monkeypatch):
    head = git(shop, "rev-parse", "HEAD")
    monkeypatch.setenv("GIT_INDEX_FILE", str(tmp_path / "index"))
    monkeypatch.setenv("GIT_OBJECT_DIRECTORY", str(tmp_path))
    with opened(shop) as snapshot:
        assert (snapshot.origin.commit, snapshot.origin.uncommitted_changes) == (head, False)


def test_sha256_repositories_and_odd_folder_names_work(tmp_path, opened):
    root = write(tmp_path / 'a:b "c" é', {})
    git(root, "init", "--object-format=sha256")
    head = commit(root, {"naïve\n.py": "x = 1"})
    with opened(root, ref="HEAD") as snapshot:
        assert (snapshot.origin.commit, snapshot.read_text("naïve\n.py")) == (head, "x = 1")


def test_an_interrupt_leaves_no_scratch_folder(shop, opened, scratch):
    with pytest.raises(KeyboardInterrupt), opened(shop, ref="main") as snapshot:
        assert snapshot.root.is_relative_to(scratch)
        raise KeyboardInterrupt
    assert not snapshot.root.exists()
