"""How each kind of registry orders its versions and reads a range of them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import nodesemver  # type: ignore[import-untyped]
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

_SEMVER = re.compile(r"[=v]*(\d{1,18})\.(\d{1,18})\.(\d{1,18})(?:-?([0-9A-Za-z.-]{1,200}))?(?:\+.*)?")


@dataclass(frozen=True)
class Scheme:
    name: str  # as OSV spells it
    canonical: Callable[[str], str]  # of a package's name
    _parse: Callable[[str], Any]
    _contains: Callable[[str, str], bool]

    def key(self, version: str) -> Any:
        """What to sort by. None if it is no version."""
        try:
            return self._parse(version)
        except ValueError:
            return None

    def allows(self, constraint: str, version: str) -> bool:
        """A pre-release only where the constraint names one."""
        try:
            return self._contains(constraint, version)
        except (ValueError, TypeError):
            return False

    def newest(self, versions: Iterable[str], constraint: str = "") -> str | None:
        ordered = sorted((each for each in versions if self.key(each) is not None), key=self.key, reverse=True)
        return next((version for version in ordered if self.allows(constraint, version)), None)


def _semver(version: str) -> tuple[object, ...]:
    if not (match := _SEMVER.fullmatch(version)):
        raise ValueError(version)
    labels = [(0, int(label)) if label.isdigit() else (1, label) for label in (match[4] or "").split(".") if label]
    return int(match[1]), int(match[2]), int(match[3]), not labels, labels


@lru_cache(maxsize=4096)
def _npm_range(constraint: str) -> Any:
    return nodesemver.make_range("*" if constraint in ("", "latest") else constraint[:256], loose=True)


def _in_specifier(constraint: str, version: str) -> bool:
    wanted = SpecifierSet(constraint)
    return wanted.contains(version, prereleases=bool(wanted.prereleases))


PYPI = Scheme("PyPI", canonicalize_name, Version, _in_specifier)
NPM = Scheme("npm", str, _semver, lambda constraint, version: bool(_npm_range(constraint).test(version)))
