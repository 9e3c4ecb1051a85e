"""The launchers, around a miniature project whose packages come from a local folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pip
import pytest

from tests.projects import write

ROOT = Path(__file__).parent.parent
PROGRAM = """
    import importlib.util, json, os, signal, sys
    import needed
    tools = any(map(importlib.util.find_spec, ["pytest", "later"]))
    print(json.dumps({"arguments": sys.argv[1:], "needed": needed.VERSION, "tools": tools}), flush=True)
    if sys.argv[1:] == ["wait"]:
        signal.pause()
    sys.exit(3)
"""
PYPROJECT = """
    [build-system]
    requires = []
    build-backend = "backend"
    backend-path = ["."]

    [dependency-groups]
    dev = ["pytest"]
"""
REQUIRES = """Provides-Extra: polygraph
Requires-Dist: needed
Requires-Dist: vetrepo[polygraph]; python_version > '3'
Requires-Dist: later; extra == 'polygraph'
"""
BACKEND = """
    import shutil
    def build_editable(folder, *_, **__):
        shutil.copy("vetrepo-1-py3-none-any.whl", folder)
        return "vetrepo-1-py3-none-any.whl"
"""


def wheel(folder, name, version, files, requires=""):
    about = f"{name}-{version}.dist-info"
    metadata = {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/RECORD": "",
    }
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, content in (files | metadata).items():
            archive.writestr(path, content)


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    home = Path(pip.__file__).parent
    own = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".pyc")
    wheel(folder, "pip", pip.__version__, {str(path.relative_to(home.parent)): path.read_bytes() for path in own})
    wheel(folder, "pytest", 1, {"pytest.py": "import os, sys; print(os.environ['VETREPO_NETWORK'], *sys.argv[1:])"})
    wheel(folder, "later", 1, {"later.py": ""})
    for version in (1, 2):
        wheel(folder, "needed", version, {"needed.py": f"VERSION = {version}"})
    return folder


@pytest.fixture
def clone(tmp_path):
    files = {"pyproject.toml": PYPROJECT, "backend.py": BACKEND, "src/vetrepo/__main__.py": PROGRAM}
    root = write(tmp_path / "my clone", files)
    shutil.copytree(ROOT / "scripts", root / "scripts")
    wheel(root, "vetrepo", 1, {"vetrepo.pth": str(root / "src")}, requires=REQUIRES)
    return write(root, {"scripts/pins.txt": "needed==1\n"})


@pytest.fixture
def start(clone, packages, tmp_path):
    """Starts a launcher in a folder whose modules would shadow the real ones."""
    traps = {f"{name}.py": "raise SystemExit(99)" for name in ("pip", "venv", "subprocess", "json", "vetrepo")}
    target = write(tmp_path / "target", traps)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    settings = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(packages), "PIP_USER": "1"}
    environment = {**inherited, **settings, "PYTHONPATH": ".", "VETREPO_NETWORK": "none"}

    def start(script, *arguments, python=sys.executable):
        command = [python, clone / "scripts" / script, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=target, env=environment, text=True, **pipes)

    return start


def test_two_first_uses_share_one_set_up_and_later_ones_go_straight_to_the_program(start, clone):
    both = [start("vetrepo", "scan", "a b") for _ in range(2)]
    outputs, messages = zip(*(each.communicate() for each in both), strict=True)
    assert [each.returncode for each in both] == [3, 3], messages
    assert [json.loads(each) for each in outputs] == [{"arguments": ["scan", "a b"], "needed": 1, "tools": False}] * 2
    assert "".join(messages).count("Setting up") == 1
    assert (clone / ".venv-scripts/run/vetrepo-pins.txt").read_text() == "needed==1\n"

    warm = start("vetrepo", "wait")
    warm.stdout.readline()
    warm.terminate()
    assert (warm.communicate(), warm.returncode) == (("", ""), -signal.SIGTERM)


def test_an_interrupted_set_up_and_changed_pins_are_made_good(start, clone):
    interrupted = start("vetrepo")
    assert "Setting up" in interrupted.stderr.readline()
    interrupted.terminate()
    assert (interrupted.communicate()[0], interrupted.returncode) == ("", 128 + signal.SIGTERM)
    assert json.loads(start("vetrepo").communicate()[0])["needed"] == 1

    write(clone, {"scripts/pins.txt": "needed==404\n"})
    failed = start("vetrepo")
    output, messages = failed.communicate()
    assert (output, failed.returncode) == ("", 2)
    assert messages.splitlines()[-1].startswith("vetrepo: set-up failed: could not install the dependencies.")
    assert "has no wheel of needed==404 for this system" in messages.splitlines()[-1]


def test_an_environment_is_made_again_while_it_is_the_active_one(start, clone):
    start("vetrepo").communicate()
    write(clone, {"scripts/pins.txt": "needed==1\n# pinned again\n"})
    output, messages = start("vetrepo", python=clone / ".venv-scripts/run/bin/python").communicate()
    assert ("Setting up" in messages, json.loads(output)["needed"]) == (True, 1)


def test_the_test_launcher_adds_the_tools_and_keeps_to_registries(start):
    words = start("test", "-k", "roles").communicate()[0].split()
    assert (words[0], words[-2:]) == ("registries", ["-k", "roles"])


def test_a_python_that_lacks_wheels_gives_way_to_one_that_has_them_or_else_serves(clone, tmp_path):
    """The running Python plays one that is too new, and a script the older one."""
    older = write(tmp_path / "bin", {"python3.12": "#!/bin/sh\necho full; echo /older/python"}) / "python3.12"
    source = """
from launcher import interpreter, programs
with programs.exclusive_setup():
    print(interpreter.find_python())
"""
    rules = clone / "scripts/launcher/wheels.py"
    rules.write_text(rules.read_text().replace("return range(11, 15)", "return range(0)"))

    def chosen():
        variables = {"PATH": str(older.parent), "PYENV_ROOT": str(tmp_path)}
        command = [sys.executable, "-c", source, "assess", "--offline"]
        return subprocess.run(command, cwd=clone / "scripts", env=variables, capture_output=True, text=True)

    alone = chosen()
    assert (alone.stdout.strip(), "Fetching" in alone.stderr) == (sys.executable, False)
    older.chmod(0o755)
    assert chosen().stdout.strip() == "/older/python"
