"""What was not checked, and why."""

from collections.abc import Iterator

from vetrepo.records.running import Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.rules.dossier import Dossier, Part, status_of
from vetrepo.rules.phrases import as_sentence, listed
from vetrepo.rules.suite import Standing, Tally

SUBJECTS = {
    "check_build": "install",
    "run_tests": "tests",
    "check_test_strength": "test strength",
    "run_linter": "lint",
    "check_dependencies": "dependencies",
    "analyze_git_history": "history",
    "read_architecture": "code structure",
    "audit_dependencies": "the dependencies' age, flaws and licences",
    "check_readme": "the README",
    "review_code": "the review of the code",
    "find_red_flags": "red flags",
}
NEVER_CHECKED = "This is no security audit."


def not_checked(dossier: Dossier) -> tuple[str, ...]:
    """One line for each reason, however many things it kept from being checked."""
    by_reason: dict[str, dict[str, list[str]]] = {}
    for subject, place, reason in _gaps(dossier):
        by_reason.setdefault(as_sentence(reason), {}).setdefault(subject, []).append(place)
    lines = []
    for reason, subjects in by_reason.items():
        places = dict.fromkeys(place for places in subjects.values() for place in places)
        where = "" if "" in places or len(places) == len(dossier.parts) > 1 else f" of {listed(places, 3)}"
        named = listed(subjects, len(subjects))
        lines.append(f"{named[0].upper()}{named[1:]}{where}: {reason}")
    if dossier.parts and (rest := 1 - sum(part.share for part in dossier.parts)) > 0.01:
        lines.append(f"Whether {rest:.0%} of the product code runs: it lies in no sub-project that was tried.")
    if dossier.audit:
        lines += map(as_sentence, dossier.audit.facts.gaps)
    return (*lines, NEVER_CHECKED)


def _gaps(dossier: Dossier) -> Iterator[tuple[str, str, str]]:
    """What was not checked, in which part, and why."""
    for part in dossier.parts:
        for subject, reason in _stages(part):
            yield subject, "" if part.alone else part.name, reason
    names = {_key(part): "" if part.alone else part.name for part in dossier.parts}
    tested = {
        _key(part) for part in dossier.parts if part.suite and Tally.of(part.suite.facts).standing is Standing.RAN
    }
    for item in dossier.evidence:
        place = item.id.partition(":")[2]
        # Where no test ran, it goes without saying that their strength is unknown.
        if not item.data and (item.tool != StrengthFacts.TOOL or place in tested):
            yield SUBJECTS.get(item.tool, item.tool), names.get(place, place), item.summary


def _key(part: Part) -> str:
    return f"{part.project.ecosystem}:{part.project.path}"


def _stages(part: Part) -> Iterator[tuple[str, str]]:
    if part.build:
        build = part.build.facts
        for subject, stage in (("install", build.install), ("build", build.build), ("start", build.start)):
            if status_of(stage) is Status.UNDETERMINED:
                yield subject, stage.summary
    if part.suite and Tally.of(suite := part.suite.facts).standing in (Standing.NOT_RUN, Standing.NOT_GIVEN):
        yield "tests", suite.stage.summary
    elif part.suite and not part.suite.facts.finished:
        yield "the rest of the tests", "A limit cut the run short."
    if part.strength and (why := part.strength.facts.why_not_tried):
        yield "some of the places that we meant to break", why.capitalize()
