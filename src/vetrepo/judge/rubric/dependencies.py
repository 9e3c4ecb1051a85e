"""Dependencies: are they declared, and will the next install get the same ones, and are those fit to use?"""

from collections.abc import Iterator

from vetrepo.judge.rubric import audit
from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, deducted
from vetrepo.records.assessment import Claim
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.rules.phrases import agreeing
from vetrepo.rules.results import Results
from vetrepo.text import counted, one_line

DECLARED, REPEATABLE = 4.0, 5.0
PINNED, RANGED = 0.8, 0.4  # of REPEATABLE, in an application with no lock file: pins leave indirect dependencies free
OPEN_IN_A_LIBRARY = 0.6
UNREAD = 0.6
COMMITTED_ENVIRONMENT_COST = 2.0


def claims(results: Results) -> Iterator[Claim]:
    read = [(part, part.dependencies) for part in results.parts if part.dependencies]
    if not read:
        return
    earned = [_declared(Claimant.about(part, cited.id), cited.facts) for part, cited in read]
    yield from deducted(earned, [*audit.costs(results), *_committed(results)])
    if (code := results.architecture) and (rest := 1 - sum(part.share for part, _ in read)) > NEGLIGIBLE_SHARE:
        text = f"What some of the {code.facts.product_lines:,} lines of product code depend on could not be read."
        yield Claimant((code.id,), rest).estimate(text, UNREAD * FULL_MARKS, out_of=FULL_MARKS)


def _committed(results: Results) -> Iterator[Claim]:
    if (code := results.architecture) and code.facts.committed_environments:
        yield Claimant((code.id,)).claim("Installed packages came with the code.", -COMMITTED_ENVIRONMENT_COST)


def _declared(claimant: Claimant, facts: DependencyFacts) -> Claim:
    if facts.undeclared:
        return claimant.claim(f"It imports {counted(len(facts.undeclared), 'undeclared package')}.")
    if facts.unreadable and not facts.declared:
        return claimant.claim("Its manifest cannot be parsed.")
    if not facts.runtime:
        return claimant.claim("It declares no runtime dependencies.", FULL_MARKS)

    declares = f"declares {counted(facts.runtime, 'runtime dependency', 'runtime dependencies')}"
    unbounded = facts.open / facts.runtime
    if facts.lock_file:
        text, repeatable = f"It {declares}, and has a lock file, {one_line(facts.lock_file)}.", 1.0
    elif facts.library:
        text = f"It is a library, which needs no lock file, and {declares}"
        text += f"; {facts.open:,} {agreeing(facts.open, 'accept')} any version." if facts.open else "."
        repeatable = 1 - (1 - OPEN_IN_A_LIBRARY) * unbounded
    else:
        text = f"It {declares} and has no lock file; {facts.pinned:,} {agreeing(facts.pinned, 'are')} pinned."
        pinned = facts.pinned / facts.runtime
        repeatable = PINNED * pinned + RANGED * (1 - pinned - unbounded)
    return claimant.claim(text, DECLARED + REPEATABLE * repeatable)
