"""The words of the first screen, written by rules from the evidence."""

from collections.abc import Sequence

from vetrepo.narrate.facts import top_facts
from vetrepo.narrate.gaps import not_checked
from vetrepo.narrate.scale import meaning
from vetrepo.narrate.sentence import sentence
from vetrepo.records.assessment import Finding, Judgement, Reader, Verdict
from vetrepo.records.evidence import Evidence
from vetrepo.rules.dossier import Dossier


def verdict(
    evidence: Sequence[Evidence], findings: Sequence[Finding], judgement: Judgement, reader: Reader | None = None
) -> Verdict:
    dossier = Dossier.of(evidence)
    return Verdict(
        sentence=sentence(dossier),
        meaning=meaning(judgement, findings),
        top_facts=top_facts(dossier, findings, reader),
        not_checked=not_checked(dossier),
    )
