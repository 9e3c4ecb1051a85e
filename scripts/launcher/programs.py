"""Run the programs that set-up needs: one launcher at a time, away from the current folder, off standard output."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from launcher import HOME

PIP_INSTALL = ["install", "--no-input", "--no-compile", "--no-warn-script-location", "--only-binary=:all:"]
WORK = Path(HOME, "work")  # emptied for each set-up

_LINES_SHOWN = 30  # of a program that failed
# Where the user's pip puts things is not for us; where it gets them is.
_PIP_OVERRIDES = {
    "PIP_USER": "0",
    "PIP_REQUIRE_VIRTUALENV": "0",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_ROOT_USER_ACTION": "ignore",
}
_LOCATE_PIP = """
import glob, importlib.util, os
for name, inside in ("ensurepip", "_bundled/pip-*.whl"), ("pip", "__main__.py"):
    spec = importlib.util.find_spec(name)
    for found in glob.glob(os.path.join(glob.escape(os.path.dirname(spec.origin)), inside)) if spec else ():
        print(os.path.join(found, "pip") if name == "ensurepip" else os.path.dirname(found))
"""


class SetupError(Exception):
    """One line that names the cause and the fix."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def exclusive_setup() -> Iterator[None]:
    """Holds the clone's lock, which the system frees however the process ends, and turns failures into one line."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        Path(HOME).mkdir(exist_ok=True)
        with Path(HOME, "lock").open("a") as lock:
            _wait_for(lock.fileno())
            os.set_inheritable(lock.fileno(), True)  # a pip that outlives a killed launcher keeps the next one out
            shutil.rmtree(WORK, ignore_errors=True)
            WORK.mkdir(exist_ok=True)
            yield
            shutil.rmtree(WORK, ignore_errors=True)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (SetupError, OSError) as error:
        say(f"vetrepo: set-up failed: {error}")
        sys.exit(2)


def run(command: Sequence[str | Path], purpose: str) -> None:
    done = subprocess.run(
        command,
        cwd=WORK,
        env={**os.environ, **_PIP_OVERRIDES},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        close_fds=False,
    )
    if done.returncode:
        log = done.stdout.decode(errors="replace")
        say("\n".join(log.splitlines()[-_LINES_SHOWN:]))
        raise SetupError(f"could not {purpose}. {_advice(log)}")


def _advice(log: str) -> str:
    if "Retrying (" in log:
        return "Your package index did not answer: check `pip config list`, your proxy and your connection."
    if lacking := re.search(r"(?:No matching distribution found for|user requested \(constraint\)) ([\w.=-]+)", log):
        return (
            f"Your package index has no wheel of {lacking[1]} for this system: check `pip config list`, or use a "
            "system that docs/platforms.md lists, such as a Debian container."
        )
    return "Mend the cause shown above and run the command again."


def ask(command: Sequence[str | Path]) -> list[str]:
    """The lines that a program prints; none if it fails."""
    try:
        output = subprocess.check_output(command, cwd=WORK, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return []
    return os.fsdecode(output).splitlines()


def on_path(name: str) -> list[Path]:
    """Not `shutil.which`, which may answer with a program in the current folder."""
    candidates = (Path(folder, f"{name}.exe" if os.name == "nt" else name) for folder in os.get_exec_path())
    return [path for path in candidates if path.is_absolute() and os.access(path, os.X_OK)]


def find_pip(python: str) -> str:
    """A pip that suits this Python, as a path that Python can run."""
    if found := ask([python, "-E", "-X", "utf8", "-c", _LOCATE_PIP]):
        return found[0]
    # Debian and Ubuntu ship Python without pip, but hand its wheel to any user.
    wheels = "usr/share/python-wheels/pip-*.whl"
    if not any(Path("/").glob(wheels)) and (apt := on_path("apt-get")):
        ask([apt[0], "download", "python3-pip-whl"])
        for package in WORK.glob("*.deb"):
            ask([apt[0].with_name("dpkg-deb"), "--extract", package, WORK])
    for wheel in (*Path("/").glob(wheels), *WORK.glob(wheels)):
        return str(wheel / "pip")
    raise SetupError(f"{python} has no pip. Install it (on Debian or Ubuntu: apt install python3-venv).")


def fetch_package(name: str) -> Path:
    """Install a package for the running Python into a folder of its own."""
    folder = WORK / name
    pip = [sys.executable, "-I", find_pip(sys.executable)]
    run([*pip, *PIP_INSTALL, "--no-warn-conflicts", "--target", folder, name], f"fetch {name}")
    for setting in ask([*pip, "config", "list"]):  # rattler and uv do not read pip's settings
        key, _, value = setting.partition("=")
        if key.endswith(".cert"):
            os.environ.setdefault("SSL_CERT_FILE", value.strip("'").replace("\\\\", "\\"))
    return folder


def fetch_uv() -> Path:
    return fetch_package("uv") / "bin" / ("uv.exe" if os.name == "nt" else "uv")


def _wait_for(lock: int) -> None:
    if not _try_lock(lock):
        say("Waiting for another set-up in this clone to finish.")
        while not _try_lock(lock):
            time.sleep(0.2)


def _try_lock(lock: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
