"""Rules on what the project takes from others: is it used, current, supported, safe and allowed?"""

from collections import Counter
from collections.abc import Iterator, Sequence

from vetrepo.records.assessment import Severity
from vetrepo.records.audit import RATINGS, AuditFacts, PartAudit, Scope, Standing, Vulnerability
from vetrepo.records.evidence import facts_in
from vetrepo.rules.phrases import DAYS_IN_A_YEAR, agreeing, as_sentence, listed
from vetrepo.rules.results import Part, Results
from vetrepo.rules.rule import Hit, Rule, rule
from vetrepo.text import counted, one_line

OUTDATED_SHARE, MOSTLY_OUTDATED_SHARE = 0.25, 0.5
FEWEST_OUTDATED = 3
_SEVERITIES = {"critical": Severity.HIGH, "high": Severity.HIGH, "low": Severity.LOW}


def _audits(results: Results) -> Iterator[tuple[str, PartAudit, Part | None]]:
    parts = {part.project: part for part in results.parts}
    for item, facts in facts_in(results.evidence, AuditFacts):
        yield from ((item.id, audit, parts.get(audit.project)) for audit in facts.parts)


@rule(
    Severity.HIGH,
    red_flag=True,
    reason="That release was made to attack whoever installs it, and a developer's machine holds the keys to the rest.",
    fix="Remove it, rebuild each machine that installed it, and replace the secrets that those machines held.",
)
def malicious_dependency(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := {each.package: each.id for each in audit.vulnerabilities or () if each.malicious}:
            names = listed(f"{package.name} {package.version} ({advisory})" for package, advisory in found.items())
            yield Hit(f"It depends on known malware: {names}.", cited, [each.location for each in found], part=part)


@rule(
    Severity.HIGH,
    red_flag=True,
    reason="Whoever passes on a program that includes copyleft code must offer all of it under that licence.",
    fix="Replace the package, buy another licence for it, or change the project's. Ask a lawyer.",
)
def license_conflict(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if audit.license and (clashes := [each for each in audit.copyleft or () if each.conflict]):
            names = listed(f"{each.name} under {each.license}" for each in clashes)
            places = [*(each.location for each in clashes), audit.license.location]
            yield Hit(
                f"Its licence is {audit.license.expression}, but it is built on {names}.", cited, places, part=part
            )


@rule(
    Severity.LOW,
    reason="Shipping copyleft code with a product, or with the AGPL serving it, can oblige you to publish your source.",
    fix="Check how it is used before you distribute or sell the product.",
)
def copyleft_dependency(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := [each for each in audit.copyleft or () if not each.conflict]:
            names = listed(f"{each.name} under {each.license}" for each in found)
            yield Hit(f"It depends on {names}.", cited, [each.location for each in found], part=part)


@rule(
    Severity.LOW,
    reason="Without a licence, nobody else has the right to use or pass on the code.",
    fix="Ask the owner for a licence in writing.",
)
def no_license(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, AuditFacts):
        if not facts.has_license and any(part.dependencies and not part.application for part in results.parts[:1]):
            yield Hit("It is packaged for others to install, and states no licence.", item.id)


@rule(
    Severity.MEDIUM,
    reason="These flaws are public, so attackers know them too. Whether this code can reach them was not tested.",
    fix="Upgrade to the fixed versions, the worst first.",
)
def vulnerable_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := [each for each in audit.vulnerabilities or () if each.package.scope is Scope.RUNTIME]:
            worst = min(found, key=lambda each: RATINGS.index(each.rating))
            places = dict.fromkeys(each.package.location for each in found)
            yield Hit(f"What it runs on has {_flaws(found, worst)}", cited, places, _SEVERITIES.get(worst.rating), part)


@rule(
    Severity.LOW,
    reason="As far as its files show, users do not get these packages, but its developers run them.",
    fix="Refresh the lock file and the examples.",
)
def vulnerable_tooling(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        flaws = (each for each in audit.vulnerabilities or () if not each.malicious)
        others = [each for each in flaws if each.package.scope is not Scope.RUNTIME]
        if any(each.rating in ("critical", "high") for each in others):
            worst = min(others, key=lambda each: RATINGS.index(each.rating))
            places = dict.fromkeys(each.package.location for each in others)
            yield Hit(f"Packages that it is not known to ship have {_flaws(others, worst)}", cited, places, part=part)


def _flaws(found: Sequence[Vulnerability], worst: Vulnerability) -> str:
    ratings = Counter(rating for rating, *_ in {(each.rating, each.package.name, each.id) for each in found})
    tally = listed((f"{ratings[rating]:,} {rating}" for rating in RATINGS if ratings[rating]), limit=len(RATINGS))
    fix = f"fixed in {one_line(worst.fixed_in)}" if worst.fixed_in else "with no known fix"
    oldest = " (the oldest that it allows)" if worst.package.basis == "oldest_allowed" else ""
    return (
        f"{counted(ratings.total(), 'known vulnerability', 'known vulnerabilities')}: {tally}. "
        f"First is {worst.id} in {one_line(f'{worst.package.name} {worst.package.version}')}{oldest}, {fix}."
    )


@rule(
    Severity.MEDIUM,
    reason="It gets no more security fixes, and the upgrade grows harder each year.",
    fix="Move to a supported version.",
)
def end_of_life(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := audit.end_of_life:
            names = listed(f"{each.product} {each.series} (unsupported since {each.ended.year})" for each in found)
            lately = all(each.days_since < DAYS_IN_A_YEAR for each in found)
            places = [each.location for each in found]
            yield Hit(f"It is tied to {names}.", cited, places, Severity.LOW if lately else None, part)


@rule(
    Severity.MEDIUM,
    reason="That code fails on a clean install, unless another package happens to bring the missing one along.",
    fix="Add them to the manifest, or remove the imports.",
)
def missing_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := audit.undeclared:
            message = f"It imports {listed(each.name for each in found)}, which its manifest does not list."
            yield Hit(message, cited, [each.location for each in found], part=part)


@rule(
    Severity.MEDIUM,
    reason="Its authors withdrew that release, usually for a serious bug, and installers avoid it.",
    fix="Move to the next release.",
)
def yanked_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := [each for each in audit.standings or () if each.yanked]:
            yield _notice_hit(found, "been yanked", found[0].yanked or "", cited, part)


@rule(
    Severity.LOW,
    reason="Its authors no longer look after it, so bugs and security holes stay.",
    fix="Move to the version or the package that the notice names.",
)
def deprecated_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := [each for each in audit.standings or () if each.deprecated]:
            yield _notice_hit(found, "been deprecated", found[0].deprecated or "", cited, part)


def _notice_hit(found: Sequence[Standing], state: str, notice: str, cited: str, part: Part | None) -> Hit:
    names = listed(f"{each.package.name} {each.package.version}" for each in found)
    ending = f": {as_sentence(notice, 120)}" if len(found) == 1 else "."
    message = f"{names} {agreeing(len(found), 'have')} {state}{ending}"
    return Hit(message, cited, [each.package.location for each in found], part=part)


@rule(
    Severity.LOW,
    reason="Years of changes have to be absorbed at once when a security fix forces an upgrade.",
    fix="Upgrade one package at a time, the oldest first.",
)
def outdated_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        standings = audit.standings or ()
        old = sorted((each for each in standings if each.outdated), key=lambda each: -(each.days_behind or 0))
        if len(old) >= max(FEWEST_OUTDATED, OUTDATED_SHARE * len(standings)):
            oldest = old[0]
            message = (
                f"{len(old):,} of {counted(len(standings), 'runtime dependency', 'runtime dependencies')} are more "
                f"than two years behind; {oldest.package.name} is at {oldest.package.version}, not {oldest.latest}."
            )
            mostly = part is not None and part.application and len(old) >= MOSTLY_OUTDATED_SHARE * len(standings)
            places = [each.package.location for each in old]
            yield Hit(one_line(message, 300), cited, places, Severity.MEDIUM if mostly else None, part)


@rule(
    Severity.LOW,
    reason="Each one slows the install and can bring flaws of its own, for nothing.",
    fix="Remove them from the manifest.",
)
def unused_dependencies(results: Results) -> Iterator[Hit]:
    for cited, audit, part in _audits(results):
        if found := audit.unused:
            message = f"It declares {listed(each.name for each in found)}, which no code or setting names."
            yield Hit(message, cited, [each.location for each in found], part=part)


RULES: tuple[Rule, ...] = (
    malicious_dependency,
    license_conflict,
    vulnerable_dependencies,
    missing_dependencies,
    end_of_life,
    yanked_dependencies,
    outdated_dependencies,
    deprecated_dependencies,
    copyleft_dependency,
    unused_dependencies,
    vulnerable_tooling,
    no_license,
)
