"""What a finding does to the whole score: a red flag caps it, and a grave fault in the code has a penalty."""

from vetrepo.checks import all_checks
from vetrepo.judge.rubric.points import Claimant, says
from vetrepo.records.assessment import Claim, Finding, Proof, Severity
from vetrepo.records.review import ReviewFacts
from vetrepo.records.use import UseFacts

RED_FLAG_CAP = 4.0
PENALTIES = {
    Proof.REPRODUCED: {Severity.CRITICAL: 1.8, Severity.HIGH: 1.0, Severity.MEDIUM: 0.5},
    Proof.READ: {Severity.CRITICAL: 1.5, Severity.HIGH: 0.8, Severity.MEDIUM: 0.3},
}
# No suite of tests makes up for data or money that is open to the wrong people.
UNSAFE_CAPS = {Severity.CRITICAL: 5.0, Severity.HIGH: 6.8}
HOLLOW_CAP = 4.0  # nor for a product that is not what it seems to be


def claim_for(finding: Finding) -> Claim | None:
    """The other tools' findings cost through their dimensions."""
    claimant, check = Claimant(finding.evidence[:1]), all_checks().get(finding.rule)
    is_in_the_code = finding.evidence[:1] in ((), (ReviewFacts.TOOL,), (UseFacts.TOOL,))  # a person adds the first
    penalty = PENALTIES[finding.proof].get(finding.severity, 0) if is_in_the_code else 0
    harm = check.harm if check else None
    if (finding.proof, finding.severity, harm) == (Proof.READ, Severity.MEDIUM, None):
        penalty = 0
    if finding.red_flag:
        said = says("red_flag", sighted=True) if is_in_the_code else says("red_flag", red_flags=True)
        claim = claimant.claim(said, cap=RED_FLAG_CAP, penalty=penalty)
    elif penalty:
        cap = UNSAFE_CAPS.get(finding.severity) if check and check.repair and check.repair.kind == "safety" else None
        cap = HOLLOW_CAP if harm == "hollow" and finding.severity in UNSAFE_CAPS else cap
        claim = claimant.claim(says(f"fault_{finding.proof}", sighted=True), cap=cap, penalty=penalty)
    else:
        return None
    return claim.model_copy(update={"rule": finding.rule})
