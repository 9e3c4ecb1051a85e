"""Known vulnerabilities in every package whose version is known, the indirect ones too."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.ecosystems.node.registries import JSR
from vetrepo.errors import UnavailableError
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import RATINGS, Obstacle, Package, Scope, Unchecked, Vulnerability
from vetrepo.records.progress import Progress
from vetrepo.registries.osv import Advisory, Query, advisories_for, merged_by_alias
from vetrepo.settings import Network, Settings
from vetrepo.text import counted, one_line

_FIRST, _LAST = "0.0.1", "999999.0.0"  # an advisory that holds for both holds for every release
_OBSTACLES: dict[Obstacle, str] = {
    "private": "private or from no registry",
    "jsr": "from JSR, which OSV does not cover",
    "no_version": "of no known version",
    "no_answer": "that OSV did not answer for",
}


@dataclass(frozen=True)
class Search:
    """What came of it for one sub-project."""

    found: tuple[Vulnerability, ...] | None
    notices: tuple[Vulnerability, ...]
    checked: int
    unchecked: tuple[Unchecked, ...]


def look_up_vulnerabilities(
    stocks: Sequence[Stock], settings: Settings, progress: Progress
) -> tuple[list[Search], list[str]]:
    """The result for each stock, and what could not be looked up."""
    private = [_private_names(stock, settings, progress) for stock in stocks]
    asked = [_queries(stock, names) for stock, names in zip(stocks, private, strict=True)]
    queries = dict.fromkeys(query for each in asked for query in each.values())
    answers, failure = {}, None
    try:
        answers = advisories_for(queries, settings, progress) if queries or any(s.runtime for s in stocks) else {}
    except UnavailableError as error:
        ships = any(stock.runtime for stock in stocks) or any(p.scope is Scope.RUNTIME for a in asked for p in a)
        failure = f"Known vulnerabilities{'' if ships else ' in its development tools'} were not looked up: {error}."
    searches = [_search(*each, answers) for each in zip(stocks, private, asked, strict=True)]
    return searches, [failure] if failure else list(_gaps(stocks, searches))


def _private_names(stock: Stock, settings: Settings, progress: Progress) -> set[str]:
    """What the user takes from a company's registry is asked of that registry, but never of OSV."""
    names = {each.name for each in stock.packages()} | {each.name for each in stock.inventory.direct}
    private = set(filter(stock.inventory.is_private, names))
    if names - private and settings.network is Network.PUBLIC and not settings.osv_dir:
        with suppress(UnavailableError):
            private |= ECOSYSTEMS[stock.project.ecosystem].registry(settings, progress).keeps_private(names - private)
    return private


def _queries(stock: Stock, private: set[str]) -> dict[Package, Query]:
    """Registries remove malware, and then no version of it can be chosen. So a package with none is asked for too."""
    scheme = stock.inventory.scheme
    versions = {
        each: each.version.removesuffix(".x") + ".999" * each.version.endswith(".x") for each in stock.packages()
    }
    versions = {each: version for each, version in versions.items() if scheme.key(version) is not None}
    versioned = {each.name for each in versions}
    for each in stock.inventory.direct:
        if each.name not in versioned:
            scope = Scope.RUNTIME if each.runtime else Scope.DEVELOPMENT
            version, place = each.constraint or "*", each.location
            package = Package(
                name=each.name, version=version, basis="newest_allowed", scope=scope, direct=True, location=place
            )
            versions[package] = _LAST
    return {each: Query(scheme, each.name, version) for each, version in versions.items() if each.name not in private}


def _search(
    stock: Stock, private: set[str], asked: Mapping[Package, Query], answers: Mapping[Query, Sequence[Advisory]]
) -> Search:
    found: list[Vulnerability] = []
    notices: list[Vulnerability] = []
    for package, query in asked.items():
        advisories = answers.get(query, ())
        if query.version == _LAST:
            advisories = [
                each for each in advisories if each.malicious and each.affects(query._replace(version=_FIRST))
            ]
        for records in merged_by_alias(advisories):
            (notices if _is_a_notice(records) else found).append(_vulnerability(records, package, query))
    found.sort(key=lambda each: (list(Scope).index(each.package.scope), RATINGS.index(each.rating), each.id))

    checked = {package for package, query in asked.items() if query in answers and query.version != _LAST}
    versioned = {package.name for package, query in asked.items() if query.version != _LAST}
    shipped = {each for each in stock.packages() if each.scope is Scope.RUNTIME}
    missed = {each.name for each in shipped - checked}
    missed |= {each.name for each in stock.runtime} - {each.name for each in shipped}
    obstacles: dict[str, Obstacle] = {
        e.package.name: "scope_unclear" for e in found if e.package.scope is Scope.UNCLEAR
    }
    obstacles |= {name: "no_answer" if name in versioned else "no_version" for name in missed}
    obstacles |= dict.fromkeys([*missed & private, *stock.inventory.foreign], "private")
    obstacles |= {name: "jsr" for name in missed if name.startswith(JSR)}
    unchecked = tuple(Unchecked(name=name, obstacle=obstacle) for name, obstacle in sorted(obstacles.items()))
    searched = found or shipped & checked or not missed
    return Search(tuple(found) if searched else None, tuple(notices), len(checked), unchecked)


def _is_a_notice(records: Sequence[Advisory]) -> bool:
    """Unsound code is a flaw once another database lists it as one."""
    kinds = {record.informational for record in records}
    return kinds == {"unsound"} or bool(kinds - {"unsound", None})


def _gaps(stocks: Sequence[Stock], searches: Sequence[Search]) -> Iterator[str]:
    tally = Counter(each.obstacle for each in {each for search in searches for each in search.unchecked})
    if causes := [f"{tally[obstacle]:,} {words}" for obstacle, words in _OBSTACLES.items() if tally[obstacle]]:
        packages = counted(tally.total() - tally["scope_unclear"], "runtime package")
        yield f"Known vulnerabilities were not looked up for {packages} ({'; '.join(causes)})."
    if not all(stock.whole for stock in stocks):
        yield "Not all of the packages that its dependencies need in turn are known, so they were not all looked up."
    if unclear := tally["scope_unclear"]:
        yield f"Nothing tells whether users get {counted(unclear, 'installed package')} with a known vulnerability."
    if lost := {each.id for search in searches for each in search.found or () if not each.described}:
        flaws = counted(len(lost), "advisory", "advisories")
        yield f"OSV did not describe {flaws}: each counts as unrated, though it may be serious, or repeat another."


def _vulnerability(records: Sequence[Advisory], package: Package, query: Query) -> Vulnerability:
    """Where databases disagree, the worse rating and the later fix hold."""
    names = sorted({one_line(name, 60) for record in records for name in record.names})
    best_known = next((name for name in names if name.startswith("CVE-")), one_line(records[0].id, 60))
    ratings = {record.rating(query) for record in records} - {"unrated"}
    texts = [*(record.summary for record in records), *(record.details for record in records)]
    return Vulnerability(
        id=best_known,
        aliases=tuple(name for name in names if name != best_known),
        summary=one_line(next(filter(None, texts), ""), 160),
        rating=next((rating for rating in RATINGS if rating in ratings), "unrated"),
        cvss=max(filter(None, (record.cvss(query) for record in records)), default=None),
        package=package,
        fixed_in=max(filter(None, (each.fixed_in(query) for each in records)), key=query.scheme.key, default=None),
        described=any(record.described for record in records),
    )
