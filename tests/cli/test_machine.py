import os
import re
import subprocess
import sys

from tests.projects import write


def run(*arguments, **variables):
    command = [sys.executable, "-m", "vetrepo", *arguments]
    environment = {**os.environ, "COLUMNS": "400", **{name: str(value) for name, value in variables.items()}}
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def states(output):
    return dict(re.findall(r"(?m)^(\S.*?)  +(works|fails|not tried)  ", output))


def test_doctor_tries_the_sandbox_and_the_registries():
    done = run("doctor")
    found = states(done.stdout)
    assert [found[name] for name in ("git", "Sandbox", "Python packages", "npm packages")] == ["works"] * 4
    assert done.stdout.rstrip().endswith("vetrepo can read, install and test code here.")


def test_doctor_names_each_fix_on_a_bare_machine(tmp_path):
    (tmp_path / "file").touch()
    done = run("doctor", "--offline", PATH=tmp_path, VETREPO_SANDBOX="container", VETREPO_DATA_DIR=tmp_path / "file")
    failing = {name for name, state in states(done.stdout).items() if state == "fails"}
    assert (done.returncode, failing) == (0, {"git", "Saved reports", "Sandbox"})
    for fix in ("Install git", "set VETREPO_DATA_DIR", "install Docker Desktop or Podman", "cannot install it"):
        assert fix in done.stdout


def test_clearing_the_cache_leaves_what_is_not_ours(tmp_path):
    mine = ["downloads/tax.pdf", "models/mine.onnx", "sessions/notes/monday.md", "thesis.txt"]
    write(tmp_path, dict.fromkeys(mine, "mine"))
    write(tmp_path / "vetrepo-cache", {"downloads/wheel": bytes(3 << 20), "targets/shop/uv/file": "x"})
    assert "holds 3 MiB" in run("cache", VETREPO_CACHE_DIR=tmp_path).stdout
    assert "holds 0 MiB" in run("cache", "--clear", VETREPO_CACHE_DIR=tmp_path).stdout
    left = {path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".lock"}
    assert left == {tmp_path / name for name in mine}
