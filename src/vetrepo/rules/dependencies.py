"""Rules on whether the next install will get the same code as the last."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, rule
from vetrepo.text import counted


@rule(
    Severity.HIGH,
    reason="No tool can tell what the project needs from a file that it cannot parse.",
    fix="Correct the file's syntax.",
)
def unreadable_manifest(results: Results) -> Iterator[Hit]:
    for part in results.parts:
        if part.dependencies and (files := part.dependencies.facts.unreadable):
            places = [Location(path=path) for path in files]
            yield Hit(f"{listed(files)} cannot be parsed.", part.dependencies.id, places, part=part)


@rule(
    Severity.HIGH,
    reason="Whoever installs it has to guess which packages, and which versions, the author had.",
    fix="List them, with their versions, in a manifest.",
)
def undeclared_dependencies(results: Results) -> Iterator[Hit]:
    for part in results.parts:
        if part.dependencies and (modules := part.dependencies.facts.undeclared):
            yield Hit(f"It imports {listed(modules)}, and declares no dependencies.", part.dependencies.id, part=part)


@rule(
    Severity.MEDIUM,
    reason="Each install may get other versions, so the application can break with no change to its code.",
    fix="Commit a lock file.",
)
def unlocked_dependencies(results: Results) -> Iterator[Hit]:
    for part in results.parts:
        if not part.dependencies or not part.application or part.dependencies.facts.lock_file:
            continue
        facts = part.dependencies.facts
        if (loose := facts.runtime - facts.pinned) > 0:
            declared = counted(facts.runtime, "runtime dependency", "runtime dependencies")
            yield Hit(
                f"It has no lock file, and {loose:,} of {declared} {agreeing(loose, 'are')} not pinned.",
                part.dependencies.id,
                [each.location for each in facts.declared if each.runtime and each.bound in ("open", "ranged")],
                Severity.MEDIUM if 2 * loose >= facts.runtime else Severity.LOW,
                part,
            )


@rule(
    Severity.MEDIUM,
    reason="Installed packages suit one machine only, and nobody can tell whether they were edited.",
    fix="Remove the folder from version control, and install from a lock file.",
)
def committed_environment(results: Results) -> Iterator[Hit]:
    if (code := results.architecture) and (folders := code.facts.committed_environments):
        places = [Location(path=path) for path in folders]
        yield Hit(f"Installed packages came with the code, in {listed(folders)}.", code.id, places)
