"""What differs on Windows and macOS, as far as Linux can play it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.assessing import PASSING_TEST, PRODUCT, assess, counts
from tests.projects import commit, git, write
from vetrepo.paths import verbatim

MIXED = {
    **PRODUCT,
    **PASSING_TEST,
    "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n',
    "café → 店.py": "import os\n\ndef größe(items):\n    return len(itmes) if items else 0\n",
    "web/package.json": '{"name": "web", "main": "cart.js"}\n',
    "web/cart.js": "const unused = 1;\nexports.total = (prices) => prices.length;\n",
    "README.md": "# Shop — 店\n\nRun `python missing.py`.\n",
}


def vetrepo(*arguments, **variables):
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    done = subprocess.run([sys.executable, "-m", "vetrepo", *map(str, arguments)], capture_output=True, env=environment)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False), done.stderr
    return done


def evidence(target, **variables):
    return json.loads(vetrepo("assess", target, "--no-run", "--format=json", **variables).stdout)["evidence"]


@pytest.fixture
def mixed(tmp_path):
    commit(tmp_path / "shop", MIXED)
    return tmp_path / "shop"


def test_only_git_on_the_path_gives_the_same_evidence(mixed, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "git").symlink_to(shutil.which("git"))
    usual = evidence(mixed)
    assert {each["status"] for each in usual if each["tool"] == "run_linter"} == {"ok", "problem"}
    assert evidence(mixed, PATH=tmp_path / "bin") == usual


def test_without_git_the_history_is_not_measured(mixed, tmp_path):
    [history] = (each for each in evidence(mixed, PATH=tmp_path) if each["tool"] == "analyze_git_history")
    assert history["status"] == "not_measured"
    assert "Install git" in history["summary"]


def test_a_crlf_checkout_gives_the_same_evidence(mixed, tmp_path):
    git(tmp_path, "clone", "--config=core.autocrlf=true", mixed, "windows/shop")
    assert b"\r\n" in (tmp_path / "windows/shop/shop.py").read_bytes()
    found = [evidence(tmp_path / "windows/shop"), evidence(mixed)]
    for left_out in (each for architecture, *_ in found for each in architecture["data"]["left_out"]):
        del left_out["percent"]  # these are sizes on disk, which do differ
        left_out["largest"] = [file["path"] for file in left_out["largest"]]
    assert found[0] == found[1]


@pytest.mark.parametrize("command", [["assess", "--no-run"], ["scan"], ["diagnose", "--no-run"]])
def test_a_legacy_console_shows_the_results(mixed, command):
    legacy = {"PYTHONIOENCODING": "cp437", "PYTHONWARNDEFAULTENCODING": "1"}
    done = vetrepo(*command, mixed, **legacy)
    assert "shop" in done.stdout.decode("cp437")
    assert not [line for line in done.stderr.splitlines() if b"EncodingWarning" in line and b"vetrepo" in line]


def test_a_windows_checkout_is_run_as_it_was_committed(tmp_path):
    checks = """
        import pathlib, subprocess

        def test_a_script_runs():
            assert subprocess.check_output(["./greet.sh"]) == b"hello\\n"

        def test_a_link_leads_to_a_file_with_its_own_line_endings():
            assert pathlib.Path("latest.txt").read_bytes() == b"one\\ntwo\\n"

        def test_what_is_meant_to_have_crlf_keeps_it():
            assert pathlib.Path("run.bat").read_bytes() == b"echo\\r\\n"
    """
    files = {"greet.sh": "#!/bin/sh\necho hello\n", "list.txt": "one\ntwo\n", "run.bat": "echo\n"}
    origin = write(tmp_path / "origin", PRODUCT | files | {"tests/test_files.py": checks})
    (origin / "greet.sh").chmod(0o755)
    (origin / "latest.txt").symlink_to("list.txt")
    commit(origin, {".gitattributes": "*.bat text eol=crlf\n"})
    git(tmp_path, "clone", "--config=core.autocrlf=true", "--config=core.symlinks=false", origin, "copy")
    (tmp_path / "copy" / "greet.sh").chmod(0o644)

    assert counts(assess(tmp_path / "copy", {})) == {"outcome": "passed", "passed": 3}
    assert (tmp_path / "copy" / "list.txt").read_bytes() == b"one\r\ntwo\r\n"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (r"C:\code\shop", r"\\?\C:\code\shop"),
        (r"\\server\share\shop", r"\\?\UNC\server\share\shop"),
        (r"\\?\C:\code\shop", r"\\?\C:\code\shop"),
    ],
)
def test_windows_paths_are_opened_in_the_form_that_has_no_limit(path, expected):
    assert verbatim(path) == expected
