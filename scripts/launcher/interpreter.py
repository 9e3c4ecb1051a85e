"""Find a Python that has wheels for what vetrepo needs, or fetch one into the clone."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from launcher import HOME, wheels
from launcher.programs import WORK, SetupError, ask, fetch_package, fetch_uv, on_path, run, say

FETCHED_VERSION = "3.12"

_FETCHED = Path(HOME, "python")
_WHOLE = _FETCHED / "fetched-in-full"
_NAMES = ("python3.13", "python3.12", "python3.11", "python3", "python", "python3.14")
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
    """One with wheels for every feature, if it can be had. Otherwise any that is new enough."""
    if wheels.suitability() == "full":
        return sys.executable
    python = _first("full", _on_this_machine()) or (_WHOLE.exists() and _first("full", _fetched())) or _fetch()
    if python:
        return python
    if python := _first("partial", [Path(sys.executable), *_on_this_machine()]):
        say(f"Using {python}. If a feature has no wheel for it, install Python {FETCHED_VERSION} and delete {HOME}.")
        return python
    raise SetupError(f"no suitable Python could be found or fetched. Install {FETCHED_VERSION} and put it on PATH.")


def _first(suitability: str, candidates: Iterable[Path]) -> str | None:
    answers = (ask([path, "-I", "-X", "utf8", wheels.__file__]) for path in candidates)
    return next((answer[1] for answer in answers if answer[:1] == [suitability]), None)


def _on_this_machine() -> Iterator[Path]:
    for name in _NAMES:
        yield from on_path(name)
    for py in on_path("py"):  # Windows lists its Pythons there, and not on PATH
        yield from map(Path, re.findall(r"[A-Za-z]:\\.+\.exe", "\n".join(ask([py, "--list-paths"]))))
    yield from sorted(Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv").glob("versions/3.1*/bin/python"))


def _fetched() -> Iterator[Path]:
    for pattern in ("bin/python3", "python.exe", "cpython-*/bin/python3", "cpython-*/python.exe"):
        yield from _FETCHED.glob(pattern)


def _fetch() -> str | None:
    # uv's builds are not in a package registry.
    for source in {"none": [], "registries": [_from_conda_forge]}.get(_network(), [_from_conda_forge, _from_uv]):
        _WHOLE.unlink(missing_ok=True)
        shutil.rmtree(_FETCHED, ignore_errors=True)
        try:
            source()
        except SetupError:
            continue
        if python := _first("full", _fetched()):
            _WHOLE.touch()
            return python
    return None


def _network() -> str:
    """As vetrepo will read it, once it can run."""
    options = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    options.add_argument("--network", nargs="?")
    options.add_argument("--offline", action="store_const", const="none")
    given = options.parse_known_args()[0]
    return (given.offline or given.network or os.environ.get("VETREPO_NETWORK", "")).strip().lower()


def _from_conda_forge() -> None:
    say(f"No Python here has wheels for all of vetrepo. Fetching Python {FETCHED_VERSION} from conda-forge.")
    library = fetch_package("py-rattler")
    run([sys.executable, "-I", "-c", _CONDA_INSTALL, library, _FETCHED, FETCHED_VERSION], "fetch Python")


def _from_uv() -> None:
    say(f"Fetching Python {FETCHED_VERSION} with uv, from the releases of python-build-standalone.")
    contained = ["--install-dir", str(_FETCHED), "--no-bin", "--no-registry", "--cache-dir", str(WORK / "cache")]
    run([fetch_uv(), "python", "install", *contained, FETCHED_VERSION], "fetch Python")
