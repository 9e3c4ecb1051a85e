"""Packages that only one feature needs. Each feature is an extra in pyproject.toml.

The launcher's environment gets them at their first use. Any other belongs to the user, and is never changed.
"""

import importlib
import platform
import re
import subprocess
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from filelock import FileLock
from packaging.requirements import Requirement

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress, Update
from vetrepo.registries import python_indexes
from vetrepo.registries.web import Web
from vetrepo.settings import Network, Settings
from vetrepo.text import one_line

Feature = Literal["activations", "anthropic", "cluster", "gemini", "mcp", "openai", "polygraph"]

_PINS = Path(sys.prefix, "vetrepo-pins.txt")  # the launcher leaves it there
_PIP_INSTALL = ("-I", "-m", "pip", "install", "--no-input", "--no-user", "--disable-pip-version-check")
_WITHOUT_A_WHEEL = re.compile(r"(?:No matching distribution found for|user requested \(constraint\)) ([\w.-]+)")
_SECONDS_TO_ASK = 30


def require(feature: Feature, settings: Settings, progress: Progress) -> None:
    """Call it before importing the feature's packages. Raises `UnavailableError`."""
    if not _PINS.exists():
        if missing := _missing(feature):
            raise UnavailableError(
                f"{_names(missing)} must be installed: run `pip install '.[{feature}]'` in vetrepo's clone. "
                f"If there is no wheel for {_this_system()}, use scripts/vetrepo, which chooses its own Python."
            )
        return
    try:
        with FileLock(_PINS.with_suffix(".lock")):
            if missing := _missing(feature):
                _fetch(missing, settings, progress)
    except OSError as error:
        if missing := _missing(feature):
            raise UnavailableError(
                f"{_names(missing)} could not be added to {sys.prefix} ({error.strerror}): make it writable."
            ) from None


def _missing(feature: Feature) -> list[Requirement]:
    missing = []
    for each in map(Requirement, metadata.requires("vetrepo") or ()):
        if each.marker and each.marker.evaluate({"extra": feature}) and not each.marker.evaluate({"extra": ""}):
            try:
                metadata.distribution(each.name)
            except metadata.PackageNotFoundError:
                missing.append(each)
    return missing


def _fetch(missing: list[Requirement], settings: Settings, progress: Progress) -> None:
    names = _names(missing)
    if settings.network is Network.NONE:
        raise UnavailableError(f"{names} must be fetched first, and the network is off: run this once with it on.")
    progress(Update(f"Fetching {names}, which happens once", lasting=True))
    _announce_hosts(missing[0].name, settings, progress)
    wanted = [f"{each.name}{each.specifier}" for each in missing]
    done = subprocess.run(
        [sys.executable, *_PIP_INSTALL, "--only-binary=:all:", "--constraint", _PINS.name, *wanted],
        cwd=sys.prefix,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    importlib.invalidate_caches()
    if done.returncode:
        raise _failure(names, done.stdout.decode(errors="replace"))


def _announce_hosts(package: str, settings: Settings, progress: Progress) -> None:
    """pip would not name them. An index's page tells where its files are."""
    web = Web("vetrepo's own packages", _SECONDS_TO_ASK, progress)
    with suppress(UnavailableError):  # pip may be set to install from a folder
        for index in python_indexes(settings):
            with suppress(UnavailableError, KeyError, TypeError):
                page = web.json(index, f"{index.url}{package}/", accept="application/vnd.pypi.simple.v1+json")
                hosts = {urlsplit(file["url"]).hostname for file in page["files"]}
                for host in hosts - {None, urlsplit(index.url).hostname}:
                    progress(Update(f"Contacting {host} for vetrepo's own packages", lasting=True, destination=host))


def _failure(names: str, log: str) -> UnavailableError:
    if "Retrying (" in log:
        return UnavailableError(f"{names} could not be fetched: check `pip config list` and your connection.")
    if found := _WITHOUT_A_WHEEL.search(log):
        return UnavailableError(
            f"{found[1]} has no wheel for {_this_system()} in your package index. "
            "Install a Python that docs/platforms.md lists for this system, and delete .venv-scripts in the clone."
        )
    last_words = one_line(log.strip().rpartition("ERROR: ")[2], 200)
    return UnavailableError(f"{names} could not be installed ({last_words}): mend that, and run this again.")


def _names(requirements: list[Requirement]) -> str:
    *others, last = (each.name for each in requirements)
    return f"{', '.join(others)} and {last}" if others else last


def _this_system() -> str:
    return f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
