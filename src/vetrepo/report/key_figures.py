"""The few figures under the verdict, each in words that need no glossary."""

from collections.abc import Iterator
from dataclasses import dataclass

from vetrepo.records.assessment import Assessment
from vetrepo.report.decision_words import effort, price
from vetrepo.report.exhibits.blocks import largest_first
from vetrepo.report.glance import license_of
from vetrepo.rules.phrases import ago, listed
from vetrepo.rules.results import Results
from vetrepo.text import counted, one_line

_LANGUAGES = {name.lower(): name for name in "JavaScript TypeScript TSX HTML CSS PHP SQL".split()}
_LANGUAGES |= {"cpp": "C++", "csharp": "C#"}
_LICENCES = {"permissive": "permissive", "weak_copyleft": "weak copyleft", "strong_copyleft": "strong copyleft"}


@dataclass(frozen=True)
class Figure:
    label: str
    value: str
    note: str
    evidence: str | None = None
    """Without it, the figure leads to the repair list."""


def key_figures(assessment: Assessment) -> Iterator[Figure]:
    results = Results.of(assessment.evidence)
    if decision := assessment.decision:
        note = price(decision.repairs, decision.day_rate, rough=True) or "a rough estimate"
        yield Figure(
            "Repairs", effort(decision.repairs, rough=True), note if decision.repairs else "in what was checked"
        )
    if code := results.architecture:
        languages = listed(
            (_LANGUAGES.get(name, name.capitalize()) for name, _ in largest_first(code.facts.languages)[:2]), 2
        )
        yield Figure("Size", counted(code.facts.product_lines, "line"), languages or "of product code", code.id)
    if history := results.history:
        past = history.facts
        year = f"{past.commits_last_year or 'none'} in the last year"
        yield Figure("Last commit", ago(past.days_since_last_commit), year, history.id)
        people = counted(past.bus_factor, "person", "people")
        among = f"of {past.authors:,} authors" if past.authors > 1 else "its only author"
        if past.bots:
            among = f"bots wrote {past.bot_commits:,} of {counted(past.commits, 'commit')}"
        yield Figure("Rests on", people, among, history.id)
    if audit := results.audit:
        if (known := audit.facts.known_vulnerabilities) is not None and any(
            it.packages_checked for it in audit.facts.parts
        ):
            serious = f"{audit.facts.serious_vulnerabilities or 0:,} serious" if known else "in its dependencies"
            yield Figure("Vulnerabilities", f"{known or 'none'} known", serious, audit.id)
        kind = _LICENCES.get(audit.facts.license.kind, "read it before use") if audit.facts.license else "ask the owner"
        yield Figure("Licence", one_line(license_of(audit.facts), 40), kind, audit.id)
