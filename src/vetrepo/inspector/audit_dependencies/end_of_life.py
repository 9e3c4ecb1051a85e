"""Runtimes and frameworks whose makers no longer fix them."""

import re
from collections.abc import Iterator
from datetime import date

from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import EndOfLife
from vetrepo.records.record import Location
from vetrepo.registries.versions import Scheme

# The last day of security fixes for each series, oldest first. From endoflife.date (MIT licence) on 2026-08-22.
# A series that is older than a product's first counts as that one, and one newer than its last is supported.
LAST_DAYS = {
    "Python": """
        2.7 2020-01-01  3.5 2020-09-30  3.6 2021-12-23  3.7 2023-06-27  3.8 2024-10-07  3.9 2025-10-31
        3.10 2026-10-31  3.11 2027-10-31  3.12 2028-10-31  3.13 2029-10-31  3.14 2030-10-31""",
    "Node.js": """
        4 2018-04-30  6 2019-04-30  7 2017-06-30  8 2019-12-31  9 2018-06-30  10 2021-04-30  11 2019-06-30
        12 2022-04-30  13 2020-06-01  14 2023-04-30  15 2021-06-01  16 2023-09-11  17 2022-06-01  18 2025-04-30
        19 2023-06-01  20 2026-04-30  21 2024-06-01  22 2027-04-30  23 2025-06-01  24 2028-04-30  25 2026-06-01
        26 2029-04-30""",
    "Django": """
        1.8 2018-04-01  1.9 2017-04-04  1.10 2017-12-02  1.11 2020-04-01  2.0 2019-04-01  2.1 2019-12-02
        2.2 2022-04-11  3.0 2021-04-06  3.1 2021-12-07  3.2 2024-04-01  4.0 2023-04-01  4.1 2023-12-01
        4.2 2026-04-07  5.0 2025-04-02  5.1 2025-12-03  5.2 2028-04-30  6.0 2027-04-30  6.1 2027-12-31""",
    "Angular": """
        9 2021-08-06  10 2021-12-24  11 2022-05-11  12 2022-11-12  13 2023-05-04  14 2023-11-18  15 2024-05-18
        16 2024-11-08  17 2025-05-15  18 2025-11-21  19 2026-05-19  20 2026-11-28  21 2027-06-30  22 2028-06-30""",
    "AngularJS": "1 2021-12-31",
    "Express": "3 2015-07-05",
    "Next.js": "9 2020-10-27  10 2021-06-15  11 2022-01-27  12 2022-11-21  13 2024-12-21  14 2025-10-26  15 2026-10-21",
    "Nuxt": "1 2019-09-21  2 2024-06-30  3 2026-07-31",
    "Vue": "2 2023-12-31",
}
FRAMEWORKS = {
    ("python", "django"): "Django",
    ("node", "@angular/core"): "Angular",
    ("node", "angular"): "AngularJS",
    ("node", "express"): "Express",
    ("node", "next"): "Next.js",
    ("node", "nuxt"): "Nuxt",
    ("node", "vue"): "Vue",
}
_LAST_OF_THEIR_KIND = ("AngularJS",)  # no range reaches a supported version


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
    for wanted in stock.runtime:
        if product := FRAMEWORKS.get((stock.project.ecosystem, wanted.name)):
            version = locked.get(wanted.name)
            yield product, [version] if version else _allowed(product, wanted.constraint, scheme), wanted.location


def _allowed(product: str, constraint: str, scheme: Scheme) -> list[str]:
    """A version from each series that the constraint allows, and one from the far future if it has no ceiling."""
    series = [_numbers(each) for each in LAST_DAYS[product].split()[::2]]
    stems = [*series, *map(_numbers, re.findall(r"\d+(?:\.\d+){0,2}", constraint)[:20])]
    stems = [(*stem, 0)[: max(len(stem), len(series[0]))] for stem in stems]  # `3` starts Django's series 3.0
    if product not in _LAST_OF_THEIR_KIND:
        stems += [series[-1][:1], (series[-1][0] + 1,), (999,)]
    probes = {".".join(map(str, (*stem, filler, filler)[:3])) for stem in stems for filler in (0, 99)}
    return [probe for probe in sorted(probes) if scheme.allows(constraint, probe)]


def _end_of(product: str, version: str) -> tuple[str, date] | None:
    """The version's own series, and the day by which its support ended."""
    words = LAST_DAYS[product].split()
    own = _numbers(version)[: len(_numbers(words[0]))]
    days = (day for series, day in zip(words[::2], words[1::2], strict=True) if own <= _numbers(series))
    return (".".join(map(str, own)), date.fromisoformat(day)) if (day := next(days, None)) else None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", version)))
