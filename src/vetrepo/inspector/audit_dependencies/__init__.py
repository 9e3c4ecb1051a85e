"""Are the dependencies used, current, supported, safe and allowed? Nothing here runs the target's code."""

from collections.abc import Iterable, Sequence, Sized
from datetime import date
from statistics import mean

from vetrepo.ecosystems import other
from vetrepo.inspector.audit_dependencies.critical_flaws import critical_flaws
from vetrepo.inspector.audit_dependencies.end_of_life import past_end_of_life
from vetrepo.inspector.audit_dependencies.license_names import BY_DEMANDS
from vetrepo.inspector.audit_dependencies.licenses import copyleft_in, licenses_of, own_license
from vetrepo.inspector.audit_dependencies.releases import look_up_releases, standings_of
from vetrepo.inspector.audit_dependencies.stock import Stock, take_stock
from vetrepo.inspector.audit_dependencies.vulnerabilities import Search, look_up_vulnerabilities
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.audit import AuditFacts, License, PartAudit, Scope
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import NOT_THE_PRODUCT
from vetrepo.text import counted, one_line

NAME = AuditFacts.TOOL
subjects = whole_target

_OTHER_MANIFESTS = (
    *("/mix.exs", "/pubspec.yaml", "/Package.swift", "/Podfile", "/build.sbt", "/deps.edn", "/project.clj", ".cabal"),
    *("/conanfile.txt", "/conanfile.py", "/vcpkg.json", "/deno.json", "/deno.jsonc", "/bower.json"),
)
# These are read only where they have code beside them.
_MANIFESTS_OF = {
    "php": ("/composer.json",),
    "ruby": ("/Gemfile", ".gemspec"),
    "dotnet": (".csproj", ".fsproj", "/packages.config"),
}


def examine(inspection: Inspection, subject: None) -> Observation:
    """All sub-projects at once, so that they share the look-ups and their time."""
    stocks = [take_stock(inspection, project) for project in inspection.projects if project.ecosystem != other.NAME]
    gaps = look_up_releases(stocks, inspection.settings, inspection.progress)
    found, more_gaps = look_up_vulnerabilities(stocks, inspection.settings, inspection.progress)
    at_root = own_license(inspection.snapshot, ".", ())
    parts = [_audit(inspection, stock, at_root, search) for stock, search in zip(stocks, found, strict=True)]
    if unread := _unread_manifests(inspection, stocks):
        more = f" and {len(unread) - 1:,} more" if unread[1:] else ""
        gaps.append(f"The packages in {one_line(unread[0])}{more} were not read, so none of them was looked up.")
    facts = _added_up(parts, at_root, [*gaps, *more_gaps], unread)
    if not parts:
        return not_measured("There is no manifest here that we can read, so only the licence was read.", facts)
    problems = {
        ("known vulnerability", "known vulnerabilities"): facts.vulnerabilities,
        ("malicious package", ""): len({e.package.name for p in parts for e in p.vulnerabilities or () if e.malicious}),
        ("critical flaw", ""): sum(len(part.critical_flaws) for part in parts),
        ("licence conflict", ""): facts.license_conflicts,
        (
            "runtime or framework past its end of life",
            "runtimes or frameworks past their end of life",
        ): facts.end_of_life,
        ("undeclared package", ""): facts.undeclared,
        ("unused package", ""): facts.unused,
        ("deprecated package", ""): facts.deprecated,
        ("yanked release", ""): facts.yanked,
        ("outdated package", ""): facts.outdated,
    }
    told = ", ".join(counted(number, *words) for words, number in problems.items() if number)
    summary = " ".join([f"Found {told}." if told else "Nothing is amiss in what was checked.", *facts.gaps])
    return Observation(EvidenceStatus.PROBLEM if told else EvidenceStatus.OK, summary, facts)


def _unread_manifests(inspection: Inspection, stocks: Sequence[Stock]) -> tuple[str, ...]:
    files = (file for file in inspection.snapshot.files if file.role not in NOT_THE_PRODUCT)
    damaged = (path for stock in stocks for path in inspection.declared(stock.project).unreadable)
    unread = []
    for path in (file.path for file in files):
        readers = {stock.project.ecosystem for stock in stocks if stock.project.holds(path)}
        endings = (ending for name in _MANIFESTS_OF.keys() - readers for ending in _MANIFESTS_OF[name])
        unread += [path] if f"/{path}".endswith((*_OTHER_MANIFESTS, *endings)) else []
    return (*unread, *damaged)


def _audit(inspection: Inspection, stock: Stock, at_root: License | None, search: Search) -> PartAudit:
    inventory, packages = stock.inventory, stock.packages()
    license = own_license(inspection.snapshot, stock.project.path, inventory.claimed_licenses, at_root)
    licenses = licenses_of(stock)
    by_license: dict[str, tuple[str, ...]] = {}
    for package, each in licenses.items():
        by_license[each.expression or "unknown"] = (*by_license.get(each.expression or "unknown", ()), package.name)
    # What another dependency can load is of use, and may be there without being declared.
    needed = {name for listing in stock.listings.values() for name in listing.needs}
    unused, undeclared = (
        mentions and tuple(each for each in mentions if each.name not in needed)
        for mentions in (inventory.usage.unused, inventory.usage.undeclared)
    )
    shipped = {each.name for each in packages if each.scope is Scope.RUNTIME} | {each.name for each in stock.runtime}
    return PartAudit(
        project=stock.project,
        license=license,
        packages=len(packages),
        shipped=tuple(sorted(shipped)),
        unused=unused,
        undeclared=undeclared,
        standings=standings_of(stock),
        not_looked_up=tuple(sorted({each.name for each in stock.runtime} - stock.listings.keys())),
        end_of_life=tuple(past_end_of_life(stock, date.today())),
        licenses=dict(sorted(by_license.items())),
        copyleft=copyleft_in(stock, licenses, license),
        vulnerabilities=search.found,
        critical_flaws=tuple(critical_flaws(stock, [it.path for it in inspection.snapshot.files], search.found or ())),
        packages_checked=search.checked,
        unchecked=search.unchecked,
        indirect_unknown=not stock.whole,
        notices=search.notices,
    )


def _added_up(
    parts: Sequence[PartAudit], at_root: License | None, gaps: Sequence[str], unread: tuple[str, ...]
) -> AuditFacts:
    license = next(filter(None, [*(part.license for part in parts if part.project.path == "."), at_root]), None)
    stated = (part.license for part in parts if part.license)
    license = license or max(stated, key=lambda each: BY_DEMANDS.index(each.kind), default=None)
    standings = [each for part in parts for each in part.standings or ()]
    behind = [each.days_behind / 365.25 for each in standings if each.days_behind is not None]
    flaws = {
        (each.package.name, each.id): each.rating
        for part in parts
        for each in part.vulnerabilities or ()
        if each.package.scope is Scope.RUNTIME
    }
    # A sub-project that depends on nothing is sound, and must not vouch for the others.
    telling = [part for part in parts if part.shipped] or parts
    described = any(part.standings is not None for part in telling)
    passed_over = unread or any(each.obstacle != "scope_unclear" for part in parts for each in part.unchecked)
    searched = flaws or (parts and not passed_over)
    licensed = any(part.copyleft is not None for part in telling)
    return AuditFacts(
        has_license=license is not None,
        license=license,
        unused=_total(part.unused for part in parts),
        undeclared=_total(part.undeclared for part in parts),
        looked_up=len(standings) if described else None,
        outdated=sum(each.outdated for each in standings) if described and (behind or not standings) else None,
        years_behind=round(mean(behind), 1) if behind else None,
        deprecated=sum(bool(each.deprecated) for each in standings) if described else None,
        yanked=sum(bool(each.yanked) for each in standings) if described else None,
        end_of_life=len({(each.product, each.series) for part in parts for each in part.end_of_life})
        if parts
        else None,
        license_conflicts=sum(each.conflict for part in parts for each in part.copyleft or ()) if licensed else None,
        vulnerabilities=len(flaws) if searched else None,
        serious_vulnerabilities=sum(rating in ("critical", "high") for rating in flaws.values()) if searched else None,
        gaps=tuple(dict.fromkeys(gaps)),
        parts=tuple(parts),
        unread_manifests=unread,
    )


def _total(lists: Iterable[Sized | None]) -> int | None:
    measured = [len(each) for each in lists if each is not None]
    return sum(measured) if measured else None
