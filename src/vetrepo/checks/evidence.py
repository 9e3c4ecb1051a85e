"""What a check on evidence is given and gives back, and the rules that it can state as data."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from vetrepo.knowledge import Schema
from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location, Record
from vetrepo.rules.results import Cited, Part, Results

Source = Literal[
    "build", "suite", "strength", "dependencies", "audit", "architecture", "history", "linters", "readme", "red_flags",
    "inventory",
]  # fmt: skip
Changes = Mapping[Source, Mapping[str, Any] | None]
"""New values for some fields of each tool's facts. A mapping given for a list changes each of its items."""
Conditions = dict[str, bool | float | str]
"""By dotted field: whether it is set, the least that it may be, or its very value."""
OF_A_PART = ("build", "suite", "strength", "dependencies", "audit")


@dataclass(frozen=True)
class About:
    """What lies around the facts in hand."""

    results: Results
    part: Part | None = None

    @property
    def is_minor(self) -> bool:
        return self.part is not None and self.part.minor


class Hit:
    """`values` and the facts' own fields fill the check's message, or one of its `variants`."""

    def __init__(
        self, places: Iterable[Location] = (), severity: Severity | None = None, variant: str = "", **values: object
    ) -> None:
        self.places, self.severity, self.variant, self.values = tuple(places), severity, variant, values


class Listing(Schema):
    """Fires if the list has an item that fits. The message gets their `names`, their `count` and the `first`."""

    of: str
    where: Conditions = Field(default_factory=dict)
    named: str = "{it}"
    at: str | None = "location"
    """The field that holds an item's place. It is empty where the item is a path."""

    def hits(self, facts: Record) -> Iterator[Hit]:
        if found := [it for it in dig(facts, self.of) or () if holds(self.where, it)]:
            names = list(dict.fromkeys(self.named.format(it=it) for it in found))
            yield Hit(
                places_in(tuple(found), self.at),
                None,
                "one" if len(found) == 1 else "",
                names=names,
                count=len(found),
                first=found[0],
            )


def readings(results: Results, source: Source) -> Iterator[tuple[Cited[Any], About]]:
    if source == "audit" and (audit := results.audit):  # it may have read a part that no other tool could
        known = {part.project for part in results.parts}
        yield from ((Cited(audit.id, it), About(results)) for it in audit.facts.parts if it.project not in known)
    if source in OF_A_PART:
        yield from ((cited, About(results, part)) for part in results.parts if (cited := getattr(part, source)))
    else:
        found = results.linters if source == "linters" else [getattr(results, source)]
        yield from ((cited, About(results)) for cited in found if cited)


def holds(conditions: Conditions, subject: object) -> bool:
    def fits(value: Any, wanted: bool | float | str) -> bool:
        if isinstance(wanted, bool):
            return bool(value) is wanted
        return bool(value == wanted if isinstance(wanted, str) else (value or 0) >= wanted)

    return all(fits(dig(subject, field), wanted) for field, wanted in conditions.items())


def dig(value: Any, dotted: str) -> Any:
    for name in filter(None, dotted.split(".")):
        value = None if value is None else getattr(value, name)
    return value


def places_in(value: Any, dotted: str | None) -> list[Location]:
    """The places or paths in that field, through any lists on the way."""
    if value is None or dotted is None:
        return []
    if isinstance(value, tuple):
        return [place for each in value for place in places_in(each, dotted)]
    if not dotted:
        return [Location(path=value) if isinstance(value, str) else value]
    name, _, rest = dotted.partition(".")
    return places_in(getattr(value, name), rest)
