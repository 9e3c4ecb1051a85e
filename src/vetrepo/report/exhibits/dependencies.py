"""What the project takes from others: as it declares them, and as the audit found them."""

from collections.abc import Iterator

from vetrepo.records.audit import AuditFacts, Package
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.report.bought import license_of
from vetrepo.report.exhibits.blocks import Block, pairs, place, table
from vetrepo.rules.phrases import listed

MOST_SHOWN_AT_ONCE = 15


def describe_dependencies(facts: DependencyFacts) -> Iterator[Block]:
    yield pairs(
        "The manifest",
        {
            "Manifest": facts.project.manifest or "none",
            "Kind": "a library, packaged for others to install" if facts.library else "an application",
            "Lock file": facts.lock_file or "none",
            "Imported but not declared": listed(facts.undeclared, 20),
            "Could not be parsed": listed(facts.unreadable, 20),
        },
    )
    declared = [
        (each.name, each.constraint or "any", "runtime" if each.runtime else "development", place(each.location))
        for each in facts.declared
    ]
    yield table("Declared dependencies", ("Package", "Version", "For", "Where"), declared)


def describe_audit(audit: AuditFacts) -> Iterator[Block]:
    figures = {
        "Known vulnerabilities at run time": audit.known_vulnerabilities,
        "Licence conflicts": audit.license_conflicts,
        "Over two years behind": audit.outdated,
    }
    told = {name: "not measured" if number is None else f"{number:,}" for name, number in figures.items()}
    further = audit.license.further_terms if audit.license else None
    yield pairs("The audit", {"Its own licence": license_of(audit), "It also says": further or "", **told})
    parts = audit.parts
    flaws = [
        (it.id, _release(it.package), it.rating, it.package.scope, it.fixed_in or "none", it.summary)
        for part in parts
        for it in part.vulnerabilities or ()
    ]
    headings = ("Advisory", "Package", "Rating", "For", "Fixed in", "Summary")
    yield table("Known vulnerabilities", headings, flaws, essential=len(flaws) <= MOST_SHOWN_AT_ONCE)
    unchecked = [(it.name, it.obstacle.replace("_", " ")) for part in parts for it in part.unchecked]
    yield table("Not checked for vulnerabilities", ("Package", "Why"), unchecked)
    notices = [(it.id, _release(it.package), it.summary) for part in parts for it in part.notices]
    yield table("Notices that name no vulnerability", ("Advisory", "Package", "Summary"), notices)
    ended = [(f"{it.product} {it.series}", it.ended, place(it.location)) for part in parts for it in part.end_of_life]
    yield table("Past their end of life", ("What", "Since", "Where"), ended, essential=True)
    copyleft = [(it.name, it.license, place(it.location)) for part in parts for it in part.copyleft or ()]
    yield table("Under strong copyleft", ("Package", "Licence", "Where"), copyleft, essential=True)
    missing = [(it.name, place(it.location)) for part in parts for it in part.undeclared or ()]
    yield table("Imported and not declared", ("Package", "Where"), missing, essential=True)
    unused = [(it.name, place(it.location)) for part in parts for it in part.unused or ()]
    yield table("Declared and not used", ("Package", "Where"), unused)
    releases = [
        (it.package.name, it.package.version, it.latest, it.days_behind or 0, it.yanked or it.deprecated or "")
        for part in parts
        for it in part.standings or ()
    ]
    yield table("Releases in use", ("Package", "In use", "Latest", "Days behind", "Notice"), releases)
    licences = [(name, listed(packages, 12)) for part in parts for name, packages in part.licenses.items()]
    yield table("The dependencies' licences", ("Licence", "Packages"), licences)


def _release(package: Package) -> str:
    return f"{package.name} {package.version}"
