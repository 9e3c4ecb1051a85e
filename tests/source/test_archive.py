import gzip
import io
import shutil
import stat
import tarfile
import zipfile
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import commit, git, write
from vetrepo.source import limits, read_history
from vetrepo.source.unpacking import safe_path

MAY = datetime(2023, 5, 1, tzinfo=UTC)


def member(name, content=b"x = 1\n", **attributes):
    info = tarfile.TarInfo(name)
    info.mtime = MAY.timestamp()
    for attribute, value in attributes.items():
        setattr(info, attribute, value)
    info.size = len(content) if info.isfile() else 0
    return info, io.BytesIO(content)


def link(name, destination, kind=tarfile.SYMTYPE):
    return member(name, type=kind, linkname=str(destination))


def tar_of(path, *members, compression="gz"):
    with tarfile.open(path, f"w:{compression}") as archive:
        for info, content in members:
            archive.addfile(info, content)
    return path


def zip_of(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
def test_a_tar_is_known_by_its_content_and_loses_its_top_folder(tmp_path, opened, compression):
    members = member("./shop-1.0/app.py", mode=0o4755), member("./shop-1.0/old.py", mtime=1e9, mode=0)
    with opened(tar_of(tmp_path / "download.zip", *members, compression=compression)) as snapshot:
        assert (snapshot.name, snapshot.origin.kind, snapshot.origin.dated) == ("shop-1.0", "archive", MAY)
        assert snapshot.read_text("old.py") == "x = 1\n"
        assert stat.S_IMODE((snapshot.root / "app.py").stat().st_mode) == 0o755


def test_zips_from_macos_and_windows_read_alike(tmp_path, paths):
    mac = {"shop/src/app.py": "", "__MACOSX/shop/._app.py": "", ".DS_Store": ""}
    assert paths(zip_of(tmp_path / "mac.zip", mac)) == ["src/app.py"]
    assert paths(zip_of(tmp_path / "windows", {"shop\\src\\": "", "shop\\src\\app.py": ""})) == ["src/app.py"]


def test_an_archive_without_a_top_folder_is_named_after_its_file(tmp_path, opened):
    with opened(tar_of(tmp_path / "shop.tar.gz", member("app.py"), member("api/views.py"))) as snapshot:
        assert (snapshot.name, snapshot.has("api/views.py")) == ("shop", True)


@pytest.mark.parametrize("mtime", [0, 315532800, 499162500, 1580601600, 2**33, 2**60])
def test_fake_timestamps_give_no_date(tmp_path, opened, mtime):
    with opened(tar_of(tmp_path / "a.tgz", member("app.py", mtime=mtime))) as snapshot:
        assert snapshot.origin.dated is None


def test_shipped_environments_count_as_committed_and_appear_once(tmp_path, opened):
    members = member("app.py"), member("node_modules/a/i.js"), member("env/pyvenv.cfg"), link("env/bin/py", tmp_path)
    with opened(tar_of(tmp_path / "a.tgz", *members)) as snapshot:
        assert snapshot.committed_environments == ("env", "node_modules")
        assert [each.path for each in snapshot.omitted] == ["env", "node_modules"]


def test_no_tar_member_escapes(tmp_path, opened, scratch):
    outside = write(tmp_path / "outside", {"secret.py": "secret"})
    archive = tar_of(
        tmp_path / "a.tgz",
        member("app.py"),
        link("twin.py", "app.py", tarfile.LNKTYPE),
        link("alias.py", "app.py"),
        member("../up.py"),
        member(f"{outside}/absolute.py"),
        link("door", outside),
        member("door/through.py"),
        link("hall", outside),
        link("hall/link.py", "app.py"),
        link("soft.py", outside / "secret.py"),
        link("hard.py", outside / "secret.py", tarfile.LNKTYPE),
        link("here", "."),
        link("climb", "here/.."),
        member("pipe", type=tarfile.FIFOTYPE),
    )
    with opened(archive) as snapshot:
        copied = [path for path, _ in snapshot.working_copy()]
        assert copied == ["app.py", "door/through.py", "twin.py", "alias.py", "hall/link.py", "here"]
        assert {"../up.py", "soft.py", "hard.py", "climb", "pipe"} <= {each.path for each in snapshot.omitted}
        assert list(scratch.iterdir()) == [snapshot.root]
    assert [path.name for path in outside.iterdir()] == ["secret.py"]


def test_no_zip_member_escapes(tmp_path, opened):
    soft = zipfile.ZipInfo("soft.py")
    soft.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {"app.py": "", "..\\up.py": "", "C:/drive.py": "", soft: str(tmp_path / "a.zip")}
    with opened(zip_of(tmp_path / "a.zip", files)) as snapshot:
        assert [path.name for path in snapshot.root.iterdir()] == ["app.py"]
        assert [each.path for each in snapshot.omitted] == ["../up.py", "C:/drive.py", "soft.py"]


@given(st.lists(st.sampled_from(["..", ".", "a", "/", "\\", "C:", "\0"])).map("".join))
def test_a_safe_path_is_relative_and_never_climbs(name):
    path = safe_path(name) or "refused"
    assert not {"", ".", ".."} & set(path.split("/"))


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_a_git_folder_inside_gives_history_and_refs(tmp_path, opened, kind):
    first = commit(tmp_path / "shop", {"app.py": "one"})
    head = commit(tmp_path / "shop", {"app.py": "two"})
    archive = shutil.make_archive(tmp_path / "a", kind, tmp_path, "shop")
    with opened(archive) as snapshot, opened(archive, ref=first) as earlier:
        assert (snapshot.origin.commit, snapshot.origin.uncommitted_changes) == (head, False)
        assert len(read_history(snapshot).commits) == 2
        assert earlier.read_text("app.py") == "one"


def test_an_archive_cannot_borrow_a_repository_of_this_machine(tmp_path, opened):
    commit(tmp_path / "private", {"app.py": ""})
    git(tmp_path, "clone", "--shared", "private", "by-alternates")
    git(tmp_path / "private", "worktree", "add", "../by-file")
    (write(tmp_path / "by-link", {"app.py": ""}) / ".git").symlink_to(tmp_path / "private/.git")
    for name in ("by-alternates", "by-file", "by-link"):
        with opened(shutil.make_archive(tmp_path / name, "tar", tmp_path, name)) as snapshot:
            assert read_history(snapshot) is None
            assert [path for path, _ in snapshot.working_copy()] == ["app.py"]


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_an_archive_that_is_cut_short_is_damaged(tmp_path, refusal, kind):
    root = write(tmp_path / "shop", {f"m{number}.py": str(7**number) * 40 for number in range(30)})
    archive = tmp_path / shutil.make_archive(tmp_path / "a", kind, root)
    whole = archive.read_bytes()
    for length in (0, 10, len(whole) // 3, len(whole) // 2):
        archive.write_bytes(whole[:length])
        assert "is damaged" in refusal(archive)


def test_a_wrong_checksum_is_damage(tmp_path, refusal):
    plain = tar_of(tmp_path / "a.tar", member("app.py"), member("other.py"), compression="")
    packed = gzip.compress(plain.read_bytes())
    plain.write_bytes(plain.read_bytes().replace(b"other.py", b"OTHER.py"))
    stored = zip_of(tmp_path / "a.zip", {"app.py": "x = 1"}, zipfile.ZIP_STORED)
    write(
        tmp_path, {"a.tgz": packed[:-8] + bytes(4) + packed[-4:], "a.zip": stored.read_bytes().replace(b"x =", b"y =")}
    )
    for name in ("a.tar", "a.tgz", "a.zip"):
        assert "is damaged" in refusal(tmp_path / name)


def test_an_encrypted_zip_says_so(tmp_path, refusal):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("app.py", "")
        archive.getinfo("app.py").flag_bits |= 1
    assert "is encrypted" in refusal(tmp_path / "a.zip")


def test_archives_past_a_limit_are_refused(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(limits, "RATIO_FREE_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "FILES", 2)
    zeros = bytes(4 * limits.MIB)
    assert "unpacks to more than" in refusal(zip_of(tmp_path / "a.zip", {"app.py": zeros}))
    assert "unpacks to more than" in refusal(tar_of(tmp_path / "a.tgz", member("app.py", zeros)))
    assert "more than 2 files" in refusal(tar_of(tmp_path / "a.tgz", *(member(f"{name}.py") for name in "abc")))
    assert "header is too long" in refusal(tar_of(tmp_path / "a.tgz", member("a" * 2 * limits.MIB)))
    assert "uncommon compression" in refusal(zip_of(tmp_path / "a.zip", {"app.py": ""}, zipfile.ZIP_BZIP2))
