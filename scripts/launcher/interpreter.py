"""Find a Python that is new enough for vetrepo, or fetch one into the clone."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from launcher import HOME
from launcher.programs import WORK, SetupError, ask, fetch_package, fetch_uv, on_path, run, say

OLDEST = (3, 11)
FETCHED_VERSION = "3.12"

_FETCHED = Path(HOME, "python")
_WHOLE = _FETCHED / "fetched-in-full"
_NAMES = ("python3.13", "python3.12", "python3.11", "python3", "python", "python3.14", "py")
_PRINT_IF_FIT = f"import ssl, sys, venv; sys.version_info >= {OLDEST} and print(sys.executable)"
_CONDA_INSTALL = """
import asyncio, os, sys
library, prefix, version = sys.argv[1:]
sys.path.insert(0, library)
import rattler

async def main():
    specs = [f"python {version}.*", "pip"]
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)

try:
    asyncio.run(main())
except Exception as error:
    print(error, file=sys.stderr, flush=True)
    os._exit(1)
os._exit(0)  # rattler's threads can crash an orderly exit
"""


def find_python() -> str:
    if sys.version_info >= OLDEST:
        return sys.executable
    python = _first_fit(_on_this_machine()) or (_WHOLE.exists() and _first_fit(_fetched())) or _fetch()
    if not python:
        raise SetupError("no Python 3.11 or later could be found or fetched. Install one and put it on PATH.")
    return python


def _first_fit(candidates: Iterator[Path]) -> str | None:
    return next((line for path in candidates for line in ask([path, "-I", "-X", "utf8", "-c", _PRINT_IF_FIT])), None)


def _on_this_machine() -> Iterator[Path]:
    for name in _NAMES:
        yield from on_path(name)
    yield from sorted(Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv").glob("versions/3.1*/bin/python"))


def _fetched() -> Iterator[Path]:
    for pattern in ("bin/python3", "python.exe", "cpython-*/bin/python3", "cpython-*/python.exe"):
        yield from _FETCHED.glob(pattern)


def _fetch() -> str | None:
    sources = [_from_conda_forge]
    if os.environ.get("VETREPO_NETWORK", "public") == "public":  # uv's builds are not in a package registry
        sources.append(_from_uv)
    for source in sources:
        _WHOLE.unlink(missing_ok=True)
        shutil.rmtree(_FETCHED, ignore_errors=True)
        try:
            source()
        except SetupError:
            continue
        if python := _first_fit(_fetched()):
            _WHOLE.touch()
            return python
    return None


def _from_conda_forge() -> None:
    say(f"This Python is too old for vetrepo. Fetching Python {FETCHED_VERSION} from conda-forge.")
    library = fetch_package("py-rattler")
    run([sys.executable, "-I", "-c", _CONDA_INSTALL, library, _FETCHED, FETCHED_VERSION], "fetch Python")


def _from_uv() -> None:
    say(f"Fetching Python {FETCHED_VERSION} with uv, from the releases of python-build-standalone.")
    contained = ["--install-dir", str(_FETCHED), "--no-bin", "--no-registry", "--cache-dir", str(WORK / "cache")]
    run([fetch_uv(), "python", "install", *contained, FETCHED_VERSION], "fetch Python")
