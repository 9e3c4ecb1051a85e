"""Runtimes and frameworks whose makers no longer fix them."""

import re
from collections.abc import Iterator
from datetime import date

from vetrepo.ecosystems.globs import Globs
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.knowledge import Schema, Words, load_all
from vetrepo.records.audit import EndOfLife
from vetrepo.records.record import Location
from vetrepo.registries.versions import MAVEN, NUGET, PACKAGIST, RUBYGEMS, Scheme


class _Product(Schema):
    name: str
    packages: Globs = Globs()
    has_no_successor: bool = False  # no range reaches a supported version
    last_days: Words  # each series, then its day


def _products() -> dict[str, _Product]:
    return {it.name: it for it in load_all(_Product, "end_of_life.yaml")}


def past_end_of_life(stock: Stock, today: date) -> Iterator[EndOfLife]:
    """Only what the project is tied to. Allowing an old version beside a supported one is no fault."""
    seen = set()
    for product, versions, location in _ties(stock):
        ends = [_end_of(product, version) for version in versions]
        if ends and product not in seen and all(end and end[1] < today for end in ends):
            series, ended = max(filter(None, ends), key=lambda end: _numbers(end[0]))
            seen.add(product)
            yield EndOfLife(
                product=product, series=series, ended=ended, days_since=(today - ended).days, location=location
            )


def _ties(stock: Stock) -> Iterator[tuple[str, list[str], Location]]:
    scheme = stock.inventory.scheme
    for runtime in stock.inventory.runtimes:
        if runtime.binds_users or not stock.library:
            yield runtime.product, _allowed(runtime.product, runtime.constraint, scheme), runtime.location
    locked = {each.name: each.version for each in stock.inventory.locked if each.direct and not stock.library}
    for wanted in (*stock.runtime, *stock.inventory.bundled):
        key = f"{stock.project.ecosystem}/{wanted.name}"
        if product := next((it.name for it in _products().values() if key in it.packages), None):
            version = locked.get(wanted.name)
            yield product, [version] if version else _allowed(product, wanted.constraint, scheme), wanted.location


def _allowed(product: str, constraint: str, scheme: Scheme) -> list[str]:
    """A version from each series that the constraint allows, and one from the far future if it has no ceiling."""
    if scheme in (MAVEN, PACKAGIST, RUBYGEMS, NUGET) and scheme.key(constraint) is not None:
        return [constraint]
    series = [_numbers(each) for each in _products()[product].last_days[::2]]
    stems = [*series, *map(_numbers, re.findall(r"\d+(?:\.\d+){0,2}", constraint)[:20])]
    stems = [(*stem, 0)[: max(len(stem), len(series[0]))] for stem in stems]  # `3` starts Django's series 3.0
    if not _products()[product].has_no_successor:
        stems += [series[-1][:1], (series[-1][0] + 1,), (999,)]
    probes = {".".join(map(str, (*stem, filler, filler)[:3])) for stem in stems for filler in (0, 99)}
    return [probe for probe in sorted(probes) if scheme.allows(constraint, probe)]


def _end_of(product: str, version: str) -> tuple[str, date] | None:
    """The version's own series, and the day by which its support ended."""
    words = _products()[product].last_days
    own = _numbers(version)[: len(_numbers(words[0]))]
    days = (day for series, day in zip(words[::2], words[1::2], strict=True) if own <= _numbers(series))
    return (".".join(map(str, own)), date.fromisoformat(day)) if (day := next(days, None)) else None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", version)))
