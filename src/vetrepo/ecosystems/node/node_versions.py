"""Which major version of Node fits a sub-project."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

import nodesemver  # type: ignore[import-untyped]

from vetrepo.ecosystems.images import NODE_NAMES
from vetrepo.ecosystems.node.clients import choose_client
from vetrepo.ecosystems.node.package import Package

# Each became the long-term release in October of its year.
LONG_TERM_SINCE = {10: 2018, 12: 2019, 14: 2020, 16: 2021, 18: 2022, 20: 2023, 22: 2024, 24: 2025, 26: 2026}
OLDEST, NEWEST = min(LONG_TERM_SINCE), max(LONG_TERM_SINCE)
OLDEST_IN_USE = 20  # what "works today" is tried on
_UNDATED = 22
_TO_CATCH_UP = timedelta(days=183)  # authors and native modules take months to move to a new long-term release

_VERSION_FILES = {
    ".nvmrc": r"^[ \t]*v?(\d{1,3}\b|lts/\w+)",
    ".node-version": r"^[ \t]*v?(\d{1,3})\b",
    ".tool-versions": r"^node(?:js)?\s+(\d{1,3})\b",
}
_IN_INSTRUCTIONS = re.compile(
    r"""(?:\bnode(?:[-_]?(?:version|js))?s?:|\bFROM\s+node:)((?:[\s\[,'"-]*v?\d[\dx.]*['"]?(?![\w:]))+)"""
)


@dataclass(frozen=True)
class Fit:
    major: int
    source: str | None = None  # the file that calls for it

    @property
    def specifier(self) -> str:
        return f"{self.major}.*"


def satisfies(version: str, wanted: str) -> bool:
    try:
        return bool(nodesemver.satisfies(version, wanted, loose=True))
    except ValueError:
        return False


def first_choice(package: Package) -> Fit:
    """The version that the project pins, else one in use today that its files allow."""
    if pinned := _pinned(package):
        return pinned
    wanted = max(
        _of_the_day(package.dated and package.dated - _TO_CATCH_UP), OLDEST_IN_USE, min(_tested_on(package), default=0)
    )
    major = _nearest_allowed(package, wanted)
    return Fit(major, package.root.path if major < wanted else None)


def of_its_day(package: Package) -> Fit:
    """The version that its authors most likely ran."""
    if pinned := _pinned(package):
        return pinned
    of_the_day = _of_the_day(package.dated)
    return Fit(_nearest_allowed(package, min(of_the_day, max(_tested_on(package), default=of_the_day))))


def _pinned(package: Package) -> Fit | None:
    volta = re.match(r"\d{1,3}", package.root.table("volta").get("node", ""))
    found = [(volta[0], package.root.path)] if volta else []
    for name, pattern in _VERSION_FILES.items():
        for path in (package.root.file(name), name):
            match = re.search(pattern, package.snapshot.read_text(path), re.MULTILINE)
            found += [(match[1], path)] if match else []
    for text, path in found:
        if major := int(text) if text.isdigit() else int(NODE_NAMES.get(text.removeprefix("lts/").lower(), 0)):
            return Fit(max(_long_term(major), choose_client(package).lowest_node), path)
    return None


def _tested_on(package: Package) -> list[int]:
    texts = (text for path, text in package.instructions.items() if not path.lower().endswith(".md"))
    lists = " ".join(listed for text in texts for listed in _IN_INSTRUCTIONS.findall(text))
    return [_long_term(int(major)) for major in re.findall(r"(?<![\d.])(\d{1,2})(?!\d)", lists)]


def _nearest_allowed(package: Package, wanted: int) -> int:
    runtime, enforced = package.root.dev_engine("runtime")
    engines = (enforced if runtime == "node" and enforced else package.root.table("engines").get("node", "*"))[:200]
    named = re.findall(r"\d+\.\d+\.\d+", engines)  # an exact version stands for its major

    def allowed(major: int) -> bool:
        versions = [f"{major}.99.0", *(version for version in named if version.startswith(f"{major}."))]
        return any(satisfies(version, engines) for version in versions)

    usable = [major for major in LONG_TERM_SINCE if major >= choose_client(package).lowest_node]
    return min(list(filter(allowed, usable)) or usable, key=lambda major: (abs(major - wanted), -major))


def _of_the_day(day: date | None) -> int:
    if day is None:
        return _UNDATED
    return max((major for major, year in LONG_TERM_SINCE.items() if date(year, 10, 31) <= day), default=OLDEST)


def _long_term(major: int) -> int:
    return min(max(major + major % 2, OLDEST), NEWEST)
