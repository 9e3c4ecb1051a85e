"""Which Python fits a project."""

import re
import sys
from datetime import date, timedelta

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.markup import dig
from vetrepo.records.running import Setup

RELEASED = {
    "3.6": date(2016, 12, 23),
    "3.7": date(2018, 6, 27),
    "3.8": date(2019, 10, 14),
    "3.9": date(2020, 10, 5),
    "3.10": date(2021, 10, 4),
    "3.11": date(2022, 10, 24),
    "3.12": date(2023, 10, 2),
    "3.13": date(2024, 10, 7),
    "3.14": date(2025, 10, 7),
}
VERSIONS = list(RELEASED)
_OURS = f"{sys.version_info.major}.{sys.version_info.minor}"
_WHEELS_CATCH_UP = timedelta(days=240)  # how long packages take to ship builds for a new Python

_PINS = {
    ".python-version": r"^(3\.\d+)",
    "runtime.txt": r"python-(3\.\d+)",
    ".tool-versions": r"^python (3\.\d+)",
    "Pipfile": r"python_(?:full_)?version\s*=\s*.(3\.\d+)",
    "environment.yml": r"- python\s*==?\s*(3\.\d+)",
    "environment.yaml": r"- python\s*==?\s*(3\.\d+)",
    "Dockerfile": r"^FROM .*python:(3\.\d+)",
    "README.md": r"conda create .*python==?(3\.\d+)",
}


def allowed(manifests: Manifests) -> list[str]:
    """Oldest first."""
    try:
        wanted = SpecifierSet(re.sub(r"(?<=[<>~])(=?[\d.]+?)\.\*", r"\1", manifests.requires_python))
    except InvalidSpecifier:
        return VERSIONS
    patches = (0, 99, *(int(patch) for patch in re.findall(r"3\.\d+\.(\d+)", manifests.requires_python)))
    return [v for v in VERSIONS if any(f"{v}.{patch}" in wanted for patch in patches)] or VERSIONS


def first_choice(manifests: Manifests) -> str:
    """The one that the project pins; else the nearest to ours, which needs no download."""
    versions = allowed(manifests)
    for file, pattern in _PINS.items():
        if (pin := re.search(pattern, manifests.text(file), re.MULTILINE)) and pin[1] in versions:
            return pin[1]
    ours = VERSIONS.index(_OURS) if _OURS in VERSIONS else len(VERSIONS)
    return min(versions, key=lambda version: abs(VERSIONS.index(version) - ours))


def of_its_day(manifests: Manifests, day: date) -> str:
    """The newest that it allows and that packages had caught up with by then."""
    versions = allowed(manifests)
    return next((v for v in reversed(versions) if RELEASED[v] + _WHEELS_CATCH_UP <= day), versions[0])


def newest_claimed(manifests: Manifests) -> str | None:
    """The newest among those that its classifiers say it supports."""
    classifiers = [
        *dig(manifests.pyproject, "project", "classifiers", expect=list),
        *dig(manifests.poetry, "classifiers", expect=list),
        *dig(manifests.setup_py, "classifiers", expect=list),
        dig(manifests.setup_cfg, "metadata", "classifiers", expect=str),
    ]
    claimed = re.findall(r"Python :: (3\.\d+)", str(classifiers))
    return next((version for version in reversed(allowed(manifests)) if version in claimed), None)


def python_of(setup: Setup) -> str:
    return setup.runtime.removesuffix(".*")


def is_older(version: str, than: str) -> bool:
    return VERSIONS.index(version) < VERSIONS.index(than)
