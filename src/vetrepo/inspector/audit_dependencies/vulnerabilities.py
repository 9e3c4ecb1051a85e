"""Known vulnerabilities in every package whose version is known, the indirect ones too."""

from collections.abc import Callable, Sequence

from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.errors import UnavailableError
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import RATINGS, Package, Scope, Vulnerability
from vetrepo.records.progress import Progress
from vetrepo.registries.osv import Advisory, Query, advisories_for, merged_by_alias
from vetrepo.settings import Network, Settings
from vetrepo.text import counted, one_line

Searched = tuple[tuple[Vulnerability, ...] | None, int]  # what was found, and among how many packages


def look_up_vulnerabilities(
    stocks: Sequence[Stock], settings: Settings, progress: Progress
) -> tuple[list[Searched], list[str]]:
    """The result for each stock, and what could not be looked up."""
    asked = [_queries(stock, _privacy(stock, settings, progress)) for stock in stocks]
    queries = dict.fromkeys(query for each in asked for query in each.values())
    gaps = []
    try:
        answers = advisories_for(queries, settings, progress) if queries or any(s.runtime for s in stocks) else {}
    except UnavailableError as error:
        where = "" if any(stock.runtime for stock in stocks) else " in its development tools"
        answers, gaps = {}, [f"Known vulnerabilities{where} were not looked up: {error}."]
    results: list[Searched] = []
    unchecked: set[str] = set()
    for stock, queries_of in zip(stocks, asked, strict=True):
        answered = {package: query for package, query in queries_of.items() if query in answers}
        checked = {package.name for package in answered if package.scope is Scope.RUNTIME}
        unchecked |= {each.name for each in stock.runtime} - checked
        found = [
            _vulnerability(records, package, query)
            for package, query in answered.items()
            for records in merged_by_alias(answers[query])
        ]
        found.sort(key=lambda each: (list(Scope).index(each.package.scope), RATINGS.index(each.rating), each.id))
        results.append((tuple(found) if checked or not stock.runtime else None, len(answered)))
    if unchecked and not gaps:
        packages = counted(len(unchecked), "runtime package")
        causes = (
            "private, of no known version, or not in the copy" if settings.osv_dir else "private or of no known version"
        )
        gaps = [f"Known vulnerabilities were not looked up for {packages} ({causes})."]
    return results, gaps


def _privacy(stock: Stock, settings: Settings, progress: Progress) -> Callable[[str], bool]:
    """What the user takes from a company's registry is asked of that registry, but never of OSV."""
    is_private = stock.inventory.is_private
    if settings.osv_dir or settings.network is not Network.PUBLIC or not stock.inventory.direct:
        return is_private
    try:
        registry = ECOSYSTEMS[stock.project.ecosystem].registry(settings, progress)
    except UnavailableError:
        return is_private
    return lambda name: is_private(name) or registry.keeps_private(name)


def _queries(stock: Stock, is_private: Callable[[str], bool]) -> dict[Package, Query]:
    scheme = stock.inventory.scheme
    return {
        each: Query(scheme, each.name, each.version)
        for each in stock.packages()
        if not is_private(each.name) and scheme.key(each.version) is not None
    }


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
    )
