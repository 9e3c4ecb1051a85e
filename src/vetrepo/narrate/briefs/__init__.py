"""The diagnose, intent and plan briefs. Pure: the same evidence and findings give the same words."""

from collections.abc import Sequence

from vetrepo.narrate.sentence import sentence
from vetrepo.records.assessment import Finding
from vetrepo.records.brief import SECTIONS, Brief, Reference, Section, Track
from vetrepo.records.evidence import Evidence
from vetrepo.rules.dossier import Dossier


def briefs(evidence: Sequence[Evidence], findings: Sequence[Finding]) -> dict[Track, Brief]:
    """All three, in the order of `Track`, from what `inspect` and `rules.find` gave. It asks no model.

    A section's `content` holds the target's words, so show it as text. Names from the code stand in backticks.
    """
    ran = Section(content=sentence(Dossier.of(evidence)))
    cited = tuple(Reference(type="file", ref=place.path) for finding in findings for place in finding.locations)
    found = Section(content="\n".join(f"{n}. {it.message}" for n, it in enumerate(findings, 1)), evidence=cited)
    fixes = Section(content="\n".join(f"{n}. {it.fix}" for n, it in enumerate(findings, 1)), evidence=cited)
    return {
        track: Brief(track=track, sections=dict(zip(names, (ran, ran, found, fixes), strict=True)))
        for track, names in SECTIONS.items()
    }
