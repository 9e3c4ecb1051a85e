"""One OSV record, and which versions it applies to, as the OSV schema defines them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from vetrepo.records.audit import Rating
from vetrepo.records.record import Record
from vetrepo.registries.versions import Scheme

_LABELS: dict[str, Rating] = {"CRITICAL": "critical", "HIGH": "high", "MODERATE": "medium", "LOW": "low"}
_LOWEST_SCORES: dict[Rating, float] = {"critical": 9, "high": 7, "medium": 4, "low": 0}


class Query(NamedTuple):
    scheme: Scheme
    name: str
    version: str


class Vector(Record):
    type: str = ""
    score: str = ""


class Range(Record):
    type: str = ""
    events: tuple[dict[str, str], ...] = ()


class Affected(Record):
    package: dict[str, Any] = {}
    ranges: tuple[Range, ...] | None = None
    versions: tuple[str, ...] | None = None
    severity: tuple[Vector, ...] | None = None
    database_specific: dict[str, Any] | None = None


class Advisory(Record):
    id: str
    aliases: tuple[str, ...] | None = None
    withdrawn: str | None = None
    summary: str | None = None
    details: str | None = None
    severity: tuple[Vector, ...] | None = None
    affected: tuple[Affected, ...] | None = None
    database_specific: dict[str, Any] | None = None
    described: bool = True  # False where we have nothing but its id

    @property
    def malicious(self) -> bool:
        return any(name.startswith("MAL-") for name in self.names)

    @property
    def informational(self) -> str | None:
        """RustSec's word for a notice that names no flaw: `unmaintained`, `unsound` or `notice`."""
        tables = (each.database_specific or {} for each in self.affected or ())
        return next((str(table["informational"]) for table in tables if table.get("informational")), None)

    @property
    def names(self) -> set[str]:
        return {self.id, *(self.aliases or ())}

    def affects(self, query: Query) -> bool:
        if (version := query.scheme.key(query.version)) is None:
            return False
        listed = (each for entry in self._entries(query) for each in entry.versions or ())
        return any(self._ranges_holding(query)) or version in map(query.scheme.key, listed)

    def fixed_in(self, query: Query) -> str | None:
        """The first later release without the flaw."""
        key, version = query.scheme.key, query.scheme.key(query.version)
        fixes = [at for events in self._ranges_holding(query) for kind, at in events if kind == "fixed" and at != "0"]
        return min((fix for fix in fixes if key(fix) > version), key=key, default=None)

    def cvss(self, query: Query) -> float | None:
        """The base score, by the newest version of CVSS that it gives."""
        from cvss import CVSS2, CVSS3, CVSS4, CVSSError  # type: ignore[import-untyped]

        vectors = [*(self.severity or ()), *(each for entry in self._entries(query) for each in entry.severity or ())]
        for kind, calculator in (("CVSS_V4", CVSS4), ("CVSS_V3", CVSS3), ("CVSS_V2", CVSS2)):
            for vector in (each.score for each in vectors if each.type == kind):
                with suppress(CVSSError):
                    return float(calculator(vector).base_score)
        return None

    def rating(self, query: Query) -> Rating:
        """The database's own word comes before the score, since a reviewer chose it."""
        if self.malicious:
            return "critical"
        if label := _LABELS.get(str((self.database_specific or {}).get("severity")).upper()):
            return label
        if (score := self.cvss(query)) is None:
            return "unrated"
        return next(rating for rating, lowest in _LOWEST_SCORES.items() if score >= lowest)

    def _entries(self, query: Query) -> Iterator[Affected]:
        for entry in self.affected or ():
            name = query.scheme.canonical(str(entry.package.get("name")))
            if (str(entry.package.get("ecosystem")).partition(".")[0], name) == (query.scheme.name, query.name):
                yield entry

    def _ranges_holding(self, query: Query) -> Iterator[list[tuple[str, str]]]:
        for entry in self._entries(query):
            for each in entry.ranges or ():
                events = [pair for event in each.events for pair in event.items()]
                events = [pair for pair in events if pair[1] == "0" or query.scheme.key(pair[1]) is not None]
                if each.type in ("ECOSYSTEM", "SEMVER") and _holds(events, query):
                    yield events


def _holds(events: list[tuple[str, str]], query: Query) -> bool:
    """Events may come in any order, and `0` is before every version, pre-releases too."""
    key, version = query.scheme.key, query.scheme.key(query.version)
    dated = [(key(at), kind) for kind, at in events if at != "0"]
    limits = [at for at, kind in dated if kind == "limit"]
    if version is None or (limits and version >= max(limits)):
        return False
    inside = ("introduced", "0") in events
    for at, kind in sorted(dated):  # at one version, `fixed` comes before `introduced`, and `last_affected` after
        if kind == "introduced" and version >= at:
            inside = True
        elif (kind == "fixed" and version >= at) or (kind == "last_affected" and version > at):
            inside = False
    return inside


def merged_by_alias(advisories: Iterable[Advisory]) -> list[list[Advisory]]:
    """The records of each flaw. A shared id or alias joins two records, even if only one of them names it."""
    groups: list[tuple[set[str], list[Advisory]]] = []
    for advisory in advisories:
        joined = [group for group in groups if group[0] & advisory.names]
        groups = [group for group in groups if not group[0] & advisory.names]
        names = advisory.names.union(*(names for names, _ in joined))
        groups.append((names, [advisory, *(record for _, records in joined for record in records)]))
    return [sorted(records, key=lambda record: record.id) for _, records in groups]
