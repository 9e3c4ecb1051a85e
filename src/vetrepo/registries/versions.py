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
_MAVEN_WORDS = {
    word: (rank // 5, rank, "")
    for rank, words in enumerate(("alpha a", "beta b", "milestone m", "rc cr", "snapshot", "final ga release", "sp"))
    for word in words.split()
}


@dataclass(frozen=True)
class Scheme:
    name: str  # as OSV spells it, up to any dot
    canonical: Callable[[str], str]  # of a package's name
    _parse: Callable[[str], Any]
    _contains: Callable[[str, str], bool]
    purl: str = ""  # OSV is asked by this kind of package URL, where it does not take `name`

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


def _in_npm_range(constraint: str, version: str) -> bool:
    return bool(_npm_range(constraint.replace(",", " ")).test(version))


def _maven(version: str) -> tuple[tuple[int, int, str], ...]:
    """Numbers come after words, and the words that mark a pre-release before the release itself."""
    if not re.fullmatch(r"\d[\w.+-]{0,100}", version):
        raise ValueError(version)
    parts: list[tuple[int, int, str]] = []
    for word in [*re.findall(r"\d+|[a-z]+", version.lower()), "final"]:
        rank = (3, int(word), "") if word.isdigit() else _MAVEN_WORDS.get(word, (2, 0, word))
        while not word.isdigit() and parts and parts[-1] in ((3, 0, ""), _MAVEN_WORDS["final"]):
            parts.pop()
        parts.append(rank)
    return tuple(parts)


def _dotted(version: str) -> tuple[tuple[int, int, str], ...]:
    return _maven(
        version.removeprefix("v").replace("dev", "snapshot").replace("preview", "beta").replace("pre", "beta")
    )


def _in_pessimistic_range(constraint: str, version: str) -> bool:
    """Composer's `~1.2` and Bundler's `~> 1.2` let the last number rise, which npm spells `^1.2`."""
    as_npm = re.sub(r"~>? *(\d+\.\d+)(?![.\d])", r"^\1", constraint).replace("~>", "~")
    return _in_npm_range(re.sub(r"\|+", "||", as_npm), ".".join([*version.split("."), "0", "0"][:3]))


PYPI = Scheme("PyPI", canonicalize_name, Version, _in_specifier)
NPM = Scheme("npm", str, _semver, _in_npm_range)
GO = Scheme("Go", str, _semver, _in_npm_range)
CARGO = Scheme("crates", str, _semver, _in_npm_range, purl="cargo")
MAVEN = Scheme("Maven", str, _maven, lambda constraint, version: constraint in ("", version))
PACKAGIST = Scheme("Packagist", str.lower, _dotted, _in_pessimistic_range)
RUBYGEMS = Scheme("RubyGems", str, _dotted, _in_pessimistic_range)
NUGET = Scheme("NuGet", str, _dotted, lambda constraint, version: constraint in ("", version))
SCHEMES = {scheme.name: scheme for scheme in (PYPI, NPM, GO, CARGO, MAVEN, PACKAGIST, RUBYGEMS, NUGET)}
