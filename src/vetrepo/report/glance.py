"""A few words from each check that has no row in the table of stages, so that a clean result is seen too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.narrate.gaps import access_unchecked
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Finding
from vetrepo.records.audit import AuditFacts
from vetrepo.rules.results import Results
from vetrepo.text import counted

LEFT_OUT = "Not scored as product"
ACCESS_UNCHECKED = "no secret or hostile script found, but who can reach whose data was not checked"


@dataclass(frozen=True)
class Glance:
    label: str
    text: str
    evidence: str


def glances(results: Results, red_flags: Sequence[Finding]) -> Iterator[Glance]:
    if (search := results.red_flags) and not red_flags:
        text = ACCESS_UNCHECKED if access_unchecked(results) else "none found"
        yield Glance("Red flags", text, search.id)
    if (readme := results.readme) and (checked := readme.facts.true + readme.facts.false):
        yield Glance("README", f"{readme.facts.false:,} of {counted(checked, 'statement')} false", readme.id)
    if audit := results.audit:
        if (known := audit.facts.known_vulnerabilities) is not None:
            text = f"{known:,} known, {audit.facts.serious_vulnerabilities or 0:,} serious" if known else "none known"
            yield Glance("Vulnerabilities", text, audit.id)
        elif any(part.packages_checked for part in audit.facts.parts):
            yield Glance("Vulnerabilities", "only partly checked", audit.id)
    if (code := results.architecture) and (shares := _left_out(code.facts)):
        yield Glance(LEFT_OUT, shares, code.id)


def _left_out(code: ArchitectureFacts) -> str:
    """`52% test, 3% generated`, of all the code."""
    shares: Counter[str] = Counter()
    for each in code.left_out:
        shares[each.kind] += round(10 * each.percent)
    return ", ".join(f"{tenths / 10:.0f}% {kind}" for kind, tenths in shares.most_common() if tenths >= 10)


def license_of(audit: AuditFacts) -> str:
    return (audit.license.expression or "not one that we know") if audit.license else "none stated"
