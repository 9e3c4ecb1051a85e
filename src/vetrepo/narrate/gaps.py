"""What was not checked, and why."""

from collections.abc import Iterator

from vetrepo.code.facts import COMPILED, LANGUAGES
from vetrepo.records.running import StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.use import Outcome, UseFacts
from vetrepo.rules.phrases import as_sentence, listed
from vetrepo.rules.results import MINOR_SHARE, Part, Results, status_of
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.rules.use import UseTally, served_tally
from vetrepo.text import counted, one_line

SUBJECTS = {
    "check_build": "install",
    "run_tests": "tests",
    "check_test_strength": "test strength",
    "use_application": "the features",
    "run_linter": "lint",
    "check_dependencies": "dependencies",
    "analyze_git_history": "history",
    "read_architecture": "code structure",
    "audit_dependencies": "the dependencies' age, flaws and licences",
    "check_readme": "the README",
    "review_code": "the review of the code",
    "take_inventory": "what it is made of",
    "find_red_flags": "red flags",
}
_NOT_USED = {
    StartedBy.REQUEST: "We sent its server one request, and did not use it.",
    StartedBy.PAGE_FILES: "We did not open it in a browser.",
    StartedBy.PARSING: "Its scripts were only parsed.",
}
_WORTH_NAMING = 5  # percent of the code
NEVER_CHECKED = "This is no security audit."


def not_checked(results: Results) -> tuple[str, ...]:
    """One line for each reason, however many things it kept from being checked."""
    by_reason: dict[str, dict[str, list[str]]] = {}
    for subject, place, reason in _gaps(results):
        by_reason.setdefault(as_sentence(reason), {}).setdefault(subject, []).append(place)
    lines = []
    for reason, subjects in by_reason.items():
        places = dict.fromkeys(place for places in subjects.values() for place in places)
        where = "" if "" in places or len(places) == len(results.parts) > 1 else f" of {listed(places, 3)}"
        named = listed(subjects, len(subjects))
        lines.append(f"{named[0].upper()}{named[1:]}{where}: {reason}")
    if results.parts and (rest := 1 - sum(part.share for part in results.parts)) > 0.01:
        lines.append(f"Whether {rest:.0%} of the product code runs: it lies in no sub-project that was tried.")
    lines += filter(None, [access_unchecked(results), review_unchecked(results) if results.review else ""])
    lines += _unused(results.use.facts) if results.use else ()
    lines += _left_out(results)
    if results.audit:
        lines += map(as_sentence, results.audit.facts.gaps)
    return (*lines, NEVER_CHECKED)


def access_unchecked(results: Results) -> str:
    """Empty for a library, which has no users of its own."""
    use = results.used
    if results.only_libraries or (use.signed_in and use.operations) or UseTally.of(use.tables).decided:
        return ""
    if routes := results.review.facts.routes_read if results.review else 0:
        return f"Who can reach whose data: We read the code of {counted(routes, 'route')}, and tried none as a user."
    return "Who can reach whose data: We found no route in a framework that we read."


def _unused(use: UseFacts) -> Iterator[str]:
    tried = (*use.operations, *use.pages)
    if blocked := [it for it in tried if it.outcome is Outcome.BLOCKED]:
        services = listed(dict.fromkeys(one_line(it.needs) for it in blocked if it.needs)) or "an outside service"
        yield f"{_features(len(blocked))}: {'It needs' if len(blocked) == 1 else 'They need'} {services}."
    if unreached := sum(it.outcome is Outcome.NOT_REACHED for it in tried):
        why = "We did not get past the log-in." if use.signed_in is False else "We found no fitting way in."
        yield f"{_features(unreached)}: {'The time ran out.' if use.out_of_time else why}"
    if use.without_browser:
        yield "What its pages do in a browser: None could be had, so they were only requested."
    if use.crashed:
        yield "Some of its features: A tool crashed, which is our fault."


def _features(number: int) -> str:
    return counted(number, "page or operation", "pages and operations")


def review_unchecked(results: Results) -> str:
    """What the review for bugs, drift and scale did not read. Empty if it read nearly all."""
    lead = "Bugs, drift and limits to scale"
    languages = results.architecture.facts.languages if results.architecture else {}
    others = sum(lines for name, lines in languages.items() if name.lower() not in (*LANGUAGES, "sql"))
    if not results.review:
        return f"{lead}: Only Python, JavaScript and TypeScript are reviewed."
    if others > MINOR_SHARE * (total := sum(languages.values())):
        partly = ", and the routes of Java and Go" * any(name.lower() in COMPILED for name in languages)
        return (
            f"{lead} in {others / total:.0%} of the code: Only Python, JavaScript and TypeScript are reviewed{partly}."
        )
    review = results.review.facts
    if review.files_read < review.files:
        unread = review.files - review.files_read
        return f"{lead} in {unread:,} of {review.files:,} files: They are too large or too deeply nested to parse."
    return ""


def _left_out(results: Results) -> Iterator[str]:
    """Code that could as well be product. Tests have their own results, and the evidence lists all of it."""
    for each in results.architecture.facts.left_out if results.architecture else ():
        if each.kind == "unreadable" or (each.kind != "test" and each.percent >= _WORTH_NAMING):
            share = f"{each.percent:.0f}%" if each.percent >= 1 else "Under 1%"
            others = f" and {counted(each.files - 1, 'more file')}" if each.files > 1 else ""
            what = "It could not be read" if each.kind == "unreadable" else f"It was left out as {each.kind} code"
            yield f"{share} of the code, in {one_line(each.largest[0].path)}{others}: {what} ({one_line(each.reason)})."


def _gaps(results: Results) -> Iterator[tuple[str, str, str]]:
    """What was not checked, in which part, and why."""
    was_used = served_tally(results).total > 0
    for part in results.parts:
        for subject, reason in _stages(part, was_used):
            yield subject, "" if part.alone else part.name, reason
    names = {_key(part): "" if part.alone else part.name for part in results.parts}
    tested = {_key(part) for part in results.parts if part.suite and Tally.of(part.suite.facts).state is SuiteState.RAN}
    for item in results.evidence:
        place = item.id.partition(":")[2]
        # Where no test ran, it goes without saying that their strength is unknown.
        if not item.data and (item.tool != StrengthFacts.TOOL or place in tested):
            yield SUBJECTS.get(item.tool, item.tool), names.get(place, place), item.summary


def _key(part: Part) -> str:
    return f"{part.project.ecosystem}:{part.project.path}"


def _stages(part: Part, was_used: bool) -> Iterator[tuple[str, str]]:
    if part.build:
        build = part.build.facts
        for subject, stage in build.stages.items():
            if status_of(stage) is Status.UNDETERMINED:
                yield subject, stage.summary
        if build.start.status.passed and build.start.by in _NOT_USED and not was_used:
            yield "the features", _NOT_USED[build.start.by]
    if part.suite and Tally.of(suite := part.suite.facts).state in (SuiteState.NOT_RUN, SuiteState.NOT_GIVEN):
        yield "tests", suite.stage.summary
    elif part.suite and not part.suite.facts.finished:
        yield "the rest of the tests", "A limit cut the run short."
    if part.strength and (why := part.strength.facts.why_not_tried):
        yield "some of the places that we meant to break", why.capitalize()
