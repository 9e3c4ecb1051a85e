"""What a README's false statements take from Code. Its true ones earn nothing, since anyone can add more."""

from collections.abc import Iterator

from vetrepo.judge.rubric.points import Claimant, says
from vetrepo.records.assessment import Claim
from vetrepo.rules.code import MANY_BOASTS
from vetrepo.rules.results import Results

BOAST_COST, MAX_BOAST_COST = 1.0, 4.0  # for each that makes the project look better than it is
SLIP_COST, MAX_SLIP_COST = 0.3, 1.5  # for each command or file that is not there
BOASTFUL_CAP, LOWEST_CAP = 6.0, 4.0  # from MANY_BOASTS on, and a point lower with each one more


def costs(results: Results) -> Iterator[Claim]:
    if not (readme := results.readme):
        return
    claimant, boasts = Claimant((readme.id,)), readme.facts.false_boasts
    if boasts:
        cap = max(LOWEST_CAP, BOASTFUL_CAP - (boasts - MANY_BOASTS)) if boasts >= MANY_BOASTS else None
        said = says("false_boasts", false_boasts=boasts)
        yield claimant.claim(said, -min(MAX_BOAST_COST, BOAST_COST * boasts), cap=cap)
    if slips := readme.facts.false - boasts:
        said = says("missing_files_and_commands", missing_files_and_commands=slips)
        yield claimant.claim(said, -min(MAX_SLIP_COST, SLIP_COST * slips))
