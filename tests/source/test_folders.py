import os
import subprocess
import sys

import pytest

from tests.projects import commit, git, write
from vetrepo.records.files import Role, SourceFile
from vetrepo.records.source import Omission, Origin
from vetrepo.source import limits, read_history

LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'a' * 64}\nsize 12345\n"


def test_a_folder_gives_its_files_in_order_with_roles(tmp_path, opened):
    root = write(tmp_path / "shop", {"tests/test_app.py": "", "app.py": "x = 1\n", "__pycache__/app.pyc": b"\0"})
    with opened(root) as snapshot:
        assert snapshot.name == "shop"
        assert snapshot.files == (SourceFile("app.py", Role.PRODUCT, 6), SourceFile("tests/test_app.py", Role.TEST, 0))
        assert (snapshot.has("app.py"), snapshot.has("tests"), snapshot.role("gone.py")) == (True, False, None)
        assert snapshot.origin == Origin("folder", str(root))
        assert snapshot.omitted == ()
        assert read_history(snapshot) is None


def test_only_listed_text_files_can_be_read(tmp_path, opened, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 100)
    write(tmp_path, {"secret.py": "outside"})
    files = {"requirements.txt": "flask\r\n".encode("utf-16"), "big.py": "#" * 101, "blob.dat": b"\1\0\0\2\3\4"}
    with opened(write(tmp_path / "shop", files)) as snapshot:
        assert snapshot.read_text("requirements.txt") == "flask\n"
        for path in ("big.py", "blob.dat", "gone.py", "../secret.py", str(tmp_path / "secret.py")):
            assert snapshot.read_text(path) == ""


def test_links_and_pipes_are_never_read_and_only_inner_links_are_copied(tmp_path, opened):
    write(tmp_path, {"outside/secret.py": "secret"})
    root = write(tmp_path / "shop", {"app.py": "x = 1"})
    links = {"alias.py": "app.py", "here": ".", "up": "../outside", "abs.py": root / "app.py", "via": "here/../outside"}
    for name, destination in links.items():
        (root / name).symlink_to(destination)
    os.mkfifo(root / "pipe.py")
    with opened(root) as snapshot:
        assert [file.path for file in snapshot.files] == ["app.py"]
        assert [each.path for each in snapshot.omitted] == ["abs.py", "pipe.py", "up", "via"]
        assert [path for path, _ in snapshot.working_copy()] == ["app.py", "alias.py", "here"]
        (root / "app.py").unlink()
        (root / "app.py").symlink_to("../outside/secret.py")
        assert snapshot.read_text("app.py") == ""


def test_what_git_ignores_is_left_out_unless_it_is_tracked(tmp_path, opened):
    commit(tmp_path, {"app.py": "", "kept.log": ""})
    write(tmp_path, {".gitignore": "*.log\nout/\n", "new.py": "", "a.log": "", "out/a.js": "", "mine.py": ""})
    write(tmp_path, {".git/info/exclude": "mine.py\n"})
    with opened(tmp_path) as snapshot:
        assert [file.path for file in snapshot.files] == [".gitignore", "app.py", "kept.log", "new.py"]
        assert snapshot.omitted == tuple(Omission(path, "ignored by git") for path in ("a.log", "mine.py", "out"))


def test_a_folder_in_a_larger_repository_obeys_its_rules(tmp_path, opened):
    head = commit(tmp_path, {".gitignore": "*.log\n", "apps/[web]/app.py": "", "apps/w/other.py": ""})
    write(tmp_path, {"apps/[web]/a.log": "", "apps/w/other.py": "changed"})
    with opened(tmp_path / "apps/[web]") as snapshot:
        assert [path for path, _ in snapshot.working_copy()] == ["app.py"]
        origin = snapshot.origin
        assert (origin.commit, origin.folder, origin.uncommitted_changes) == (head, "apps/[web]", False)


def test_a_folder_that_the_outer_repository_ignores_is_assessed_on_its_own(tmp_path, opened):
    commit(tmp_path, {".gitignore": "downloads/\n"})
    with opened(write(tmp_path / "downloads/shop", {"app.py": ""})) as snapshot:
        assert snapshot.has("app.py")
        assert snapshot.origin.commit is None
        assert read_history(snapshot) is None


def test_a_repository_within_the_folder_follows_its_own_rules(tmp_path, paths):
    commit(tmp_path, {"README.md": ""})
    commit(tmp_path / "api", {".gitignore": "local.py\n", "app.py": "", "local.py": ""})
    assert paths(tmp_path) == ["README.md", "api/.gitignore", "api/app.py"]


def test_without_git_only_ignored_build_output_is_left_out(tmp_path, paths):
    kept = {".env": "", ".gitignore": "build/\n/dist\n_version.py\n.env\n", "pkg/_version.py": ""}
    kept |= {"pkg/build/__init__.py": "", "web/dist/app.js": ""}
    assert paths(write(tmp_path, {**kept, "dist/app.js": "", "web/build/app.js": ""})) == list(kept)


def test_a_source_release_keeps_everything(tmp_path, paths):
    assert "dist/app.js" in paths(write(tmp_path, {"PKG-INFO": "", ".gitignore": "dist\n", "dist/app.js": ""}))


def test_a_work_tree_opens_when_git_is_not_installed(tmp_path, opened, monkeypatch):
    commit(tmp_path, {"app.py": ""})
    monkeypatch.setenv("PATH", "")
    with opened(tmp_path) as snapshot:
        assert [path for path, _ in snapshot.working_copy()] == ["app.py"]
        assert snapshot.origin.commit is None
        assert read_history(snapshot) is None


def test_environments_appear_once_and_are_committed_only_if_tracked(tmp_path, opened):
    fixture = "test/fixtures/node_modules/a/index.js"
    commit(tmp_path, {"app.py": "", "web/node_modules/a/index.js": "", fixture: ""})
    write(tmp_path, {"sandpit/pyvenv.cfg": "", "sandpit/bin/activate_this.py": "", "node_modules/b/index.js": ""})
    with opened(tmp_path) as snapshot:
        assert [each.path for each in snapshot.omitted] == ["node_modules", "sandpit", "web/node_modules"]
        assert snapshot.committed_environments == ("web/node_modules",)
        assert [path for path, _ in snapshot.working_copy() if not path.startswith(".git/")] == ["app.py", fixture]


def test_a_virtualenv_made_in_the_projects_own_folder_does_not_hide_it(tmp_path, paths):
    write(tmp_path / "api", {"pyvenv.cfg": "", "manage.py": "", "shop/views.py": "", "Scripts/pip.py": ""})
    assert paths(tmp_path) == ["api/manage.py", "api/pyvenv.cfg", "api/shop/views.py"]


def test_what_should_be_there_and_is_not_makes_a_snapshot_incomplete(tmp_path, opened):
    write(tmp_path, {"app.py": "", "model.onnx": LFS_POINTER, ".gitmodules": '[submodule "x"]\n\tpath = libs/x\n'})
    (tmp_path / "libs/x").mkdir(parents=True)
    with opened(tmp_path) as snapshot:
        assert [(each.path, each.incomplete) for each in snapshot.omitted] == [("libs/x", True), ("model.onnx", True)]


def test_an_unreadable_file_is_an_omission(tmp_path, opened, monkeypatch):
    write(tmp_path, {"app.py": "", "locked.py": ""})
    (tmp_path / "locked.py").chmod(0)
    monkeypatch.setattr(os, "access", lambda path, _: os.lstat(path).st_mode & 0o400)  # root can read any mode
    with opened(tmp_path) as snapshot:
        assert snapshot.omitted == (Omission("locked.py", "unreadable: Permission denied", incomplete=True),)


@pytest.mark.parametrize(
    ("change", "expected"),
    [({}, False), ({"app.py": "b\n"}, True), ({"new.py": ""}, True)],
)
def test_uncommitted_changes_are_noticed(tmp_path, opened, change, expected):
    commit(tmp_path, {"app.py": "a\n"})
    with opened(write(tmp_path, change)) as snapshot:
        assert (snapshot.origin.ref, snapshot.origin.uncommitted_changes) == ("main", expected)


def test_a_checkout_copied_from_windows_has_no_changes(tmp_path, opened):
    commit(tmp_path / "shop", {"app.py": "a\n"})
    git(tmp_path, "clone", "--config", "core.autocrlf=true", "shop", "windows")
    os.utime(tmp_path / "windows/app.py", (0, 0))
    (tmp_path / "windows/app.py").chmod(0o755)
    with opened(tmp_path / "windows") as snapshot:
        assert (snapshot.files[0].size, snapshot.origin.uncommitted_changes) == (len("a\r\n"), False)


def test_a_linked_worktree_and_a_submodule_have_their_own_history(tmp_path, opened):
    inner = commit(tmp_path / "library", {"lib.py": ""})
    commit(tmp_path / "main", {"app.py": ""})
    git(tmp_path / "main", "worktree", "add", "-b", "side", "../side")
    side = commit(tmp_path / "side", {"side.py": ""})
    git(tmp_path / "main", "-c", "protocol.file.allow=always", "submodule", "add", "../library")
    with opened(tmp_path / "side") as worktree, opened(tmp_path / "main/library") as submodule:
        assert (worktree.origin.commit, submodule.origin.commit) == (side, inner)


def test_a_single_file_is_the_product_whatever_its_name(tmp_path, opened):
    write(tmp_path, {"test_app.py": "x = 1", "other.py": "y = 2"})
    with opened(tmp_path / "test_app.py") as snapshot:
        assert snapshot.files == (SourceFile("test_app.py", Role.PRODUCT, 5),)
        assert (snapshot.read_text("test_app.py"), snapshot.read_text("other.py")) == ("x = 1", "")


def test_the_cache_key_follows_the_target_and_not_its_contents(tmp_path, opened):
    def key(target):
        with opened(target) as snapshot:
            return snapshot.cache_key

    first = key(write(tmp_path / "a/shop", {"app.py": ""}))
    assert key(write(tmp_path / "a/shop", {"app.py": "changed"})) == first
    assert key(write(tmp_path / "b/shop", {"app.py": ""})) != first


def test_bad_input_names_its_cause(tmp_path, refusal, monkeypatch):
    assert "blank" in refusal("")
    assert "does not exist" in refusal(tmp_path / "gone")
    assert "does not exist" in refusal("x" * 5000)
    assert "is empty" in refusal(tmp_path)
    assert "add --ref HEAD" in refusal(write(tmp_path, {".git/description": ""}))
    assert "holds no code" in refusal(write(tmp_path, {"README.md": "Hello", "node_modules/a/index.js": ""}))
    assert "is not source code" in refusal(tmp_path / "README.md")
    assert "Leave out the branch or tag" in refusal(write(tmp_path, {"index.html": ""}), ref="main")
    monkeypatch.setattr(limits, "FILES", 1)
    assert "more than 1 files" in refusal(tmp_path)


def test_a_plain_folder_pays_for_no_other_kind_of_target(tmp_path):
    program = """if True:
        import sys
        from vetrepo.settings import Network, Settings
        from vetrepo.source import open_target
        with open_target(sys.argv[1], settings=Settings(Network.NONE, (), None, None)):
            print(*{"pydantic", "subprocess", "tarfile", "pathspec", "psutil"} & set(sys.modules))
    """
    assert subprocess.check_output([sys.executable, "-c", program, write(tmp_path, {"app.py": ""})]).strip() == b""
