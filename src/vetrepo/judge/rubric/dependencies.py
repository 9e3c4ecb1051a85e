"""Dependencies: are they declared, and will the next install get the same ones, and are those fit to use?"""

from collections.abc import Iterator

from vetrepo.judge.rubric import audit
from vetrepo.judge.rubric.points import FULL_MARKS, NEGLIGIBLE_SHARE, Claimant, deducted, says
from vetrepo.records.assessment import Claim
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.rules.results import Results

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
        said = says("dependencies_unread", product_lines=code.facts.product_lines)
        yield Claimant((code.id,), rest).estimate(said, UNREAD * FULL_MARKS, out_of=FULL_MARKS)


def _committed(results: Results) -> Iterator[Claim]:
    if (code := results.architecture) and code.facts.committed_environments:
        said = says("installed_packages_committed", installed_packages_committed=True)
        yield Claimant((code.id,)).claim(said, -COMMITTED_ENVIRONMENT_COST)


def _declared(claimant: Claimant, facts: DependencyFacts) -> Claim:
    if facts.undeclared:
        return claimant.claim(says("undeclared_imports", undeclared_imports=len(facts.undeclared)))
    if facts.unreadable and not facts.declared:
        return claimant.claim(says("unreadable_manifest", unreadable_manifests=True))
    if not facts.runtime:
        return claimant.claim(says("no_dependencies", runtime_dependencies=0), FULL_MARKS)

    declared, unbounded = facts.runtime, facts.open / facts.runtime
    if facts.lock_file:
        said, repeatable = says("locked", runtime_dependencies=declared, lock_file=facts.lock_file), 1.0
    elif facts.library:
        said = says("library", library=True, runtime_dependencies=declared, unbounded_dependencies=facts.open)
        repeatable = 1 - (1 - OPEN_IN_A_LIBRARY) * unbounded
    else:
        said = says("unlocked", runtime_dependencies=declared, lock_file=False, pinned_dependencies=facts.pinned)
        pinned = facts.pinned / facts.runtime
        repeatable = PINNED * pinned + RANGED * (1 - pinned - unbounded)
    return claimant.claim(said, DECLARED + REPEATABLE * repeatable)
