"""Hand over to an environment inside the clone, making it first if need be. Runs on Python 3.9 with nothing installed.

Every command passes through this file, so it imports only what the interpreter has already loaded.
"""
# ruff: noqa: PTH100, PTH110, PTH118, PTH120, PTH123

import os
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
HOME = os.path.join(ROOT, ".venv-scripts")
PINS = os.path.join(ROOT, "scripts", "pins.txt")
PYPROJECT = os.path.join(ROOT, "pyproject.toml")

# The current folder may be the target, and an empty or relative entry of PYTHONPATH would import from it.
if _inherited := os.environ.pop("PYTHONPATH", None):
    _entries = {os.path.abspath(entry) for entry in _inherited.split(os.pathsep)}
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) not in _entries]
os.environ.pop("PYTHONHOME", None)


def launch(name: str, arguments: list[str]) -> None:
    """Become the Python of the environment `run` (what vetrepo needs) or `dev` (that, and the tools to test it)."""
    environment = os.path.join(HOME, name)
    if not is_ready(environment):
        from launcher.environment import set_up

        set_up(environment, with_dev_tools=name == "dev")
    command = [python_in(environment), "-P", *arguments]  # -P keeps the current folder off the import path
    if os.name != "nt":
        os.execv(command[0], command)

    import signal
    import subprocess

    # Windows cannot replace a process. Its console sends Ctrl-C to the child too, which decides when to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def python_in(environment: str) -> str:
    return os.path.join(environment, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))


def recipe() -> bytes:
    """All that an environment is made from. It cannot be moved, so its place counts too."""
    return b"\0".join([os.fsencode(ROOT), _read(PINS), _read(PYPROJECT)])


def receipt_in(environment: str) -> str:
    """Where the recipe is written once the environment is whole."""
    return os.path.join(environment, "made-from")


def is_ready(environment: str) -> bool:
    return _read(receipt_in(environment)) == recipe() and os.path.exists(python_in(environment))


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""
