"""Rules on whether it installs, builds and starts."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.records.record import Location
from vetrepo.records.running import Status
from vetrepo.rules.phrases import as_sentence, listed
from vetrepo.rules.results import Results, help_beyond_dating, status_of
from vetrepo.rules.rule import Hit, rule


@rule(
    Severity.CRITICAL,
    reason="Nobody can use, test or change the code until it installs.",
    fix="Repair the dependency list until a clean machine can install it, then commit a lock file.",
)
def install_fails(results: Results) -> Iterator[Hit]:
    return _failures(results, "install")


@rule(
    Severity.HIGH,
    reason="What cannot be built cannot be released.",
    fix="Fix the errors that the build prints, and build on every change.",
)
def build_fails(results: Results) -> Iterator[Hit]:
    return _failures(results, "build")


@rule(
    Severity.HIGH,
    reason="Whoever takes it over must repair it before seeing it work.",
    fix="Fix the error that it stops with, and write down every setting that it needs.",
)
def start_fails(results: Results) -> Iterator[Hit]:
    return _failures(results, "start")


@rule(
    Severity.MEDIUM,
    reason="Its dependencies have moved on, so a fresh install gets releases that it was not written for.",
    fix="Lock the versions that work, then upgrade them one at a time.",
)
def needs_old_dependencies(results: Results) -> Iterator[Hit]:
    for part in results.parts:
        if part.build and (day := part.build.facts.worked_as_of):
            yield Hit(
                f"Today's releases of its dependencies break it; it works better with those of {day}.",
                part.build.id,
                part=part,
            )


@rule(
    Severity.MEDIUM,
    reason="Each newcomer has to find this out again, since the project's own files do not call for it.",
    fix="Remove the need for it, or put it in the project's configuration.",
)
def undocumented_setup(results: Results) -> Iterator[Hit]:
    for part in results.parts:
        if not part.build:
            continue
        if workarounds := [help.text for help in help_beyond_dating(part.build.facts) if help.workaround]:
            yield Hit(f"We had to find out that it needs {listed(workarounds)}.", part.build.id, part=part)


def _failures(results: Results, verb: str) -> Iterator[Hit]:
    for part in results.parts:
        if part.build and status_of(stage := getattr(part.build.facts, verb)) is Status.FAILS:
            manifest = [Location(path=part.project.manifest)] if part.project.manifest else []
            yield Hit(f"It does not {verb}: {as_sentence(stage.summary)}", part.build.id, manifest, part=part)
