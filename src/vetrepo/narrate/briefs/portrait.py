"""Points on what the project is, what it was meant to be, and what in it works."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from vetrepo.checks import ticked
from vetrepo.narrate.briefs.faults import THEME_NAMES, Fault
from vetrepo.narrate.briefs.points import cite, cite_place, cite_run, point
from vetrepo.narrate.facts import POINTS, language_name
from vetrepo.narrate.gaps import access_unchecked, review_unchecked
from vetrepo.narrate.sentence import seen_to, sentence
from vetrepo.records.brief import Point, Reference
from vetrepo.records.record import Location
from vetrepo.records.review import Remark
from vetrepo.records.tried import Operation, Outcome, Page
from vetrepo.rules.phrases import agreeing, as_sentence, listed, tests_passing
from vetrepo.rules.results import Results
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.rules.use import what_works
from vetrepo.text import counted

_SERVES = "app main server index run manage asgi wsgi www worker bot".split()  # and is no chore


def told(results: Results, topic: str, wording: str, most: int | None = None) -> list[Point]:
    """The remarks on a topic, each in a sentence with places for its `text` and its `file`."""
    remarks = [each for each in results.review.facts.portrait if each.topic == topic] if results.review else []
    looked = [cite_run(results.review.id)] if results.review else []
    return [_point(remark, wording, looked) for remark in remarks[:most]]


def _point(remark: Remark, wording: str, looked: list[Reference]) -> Point:
    text = wording.format(text=remark.text, file=remark.location.path if remark.location else "")
    return point(text, cite(remark.location, remark.commit, remark.quote) or looked)


def summary(results: Results, faults: Sequence[Fault]) -> Iterator[Point]:
    yield from _purpose(results)
    yield from _make(results)
    runs = [each.id for part in results.parts for each in (part.build, part.suite) if each]
    yield point(sentence(results), tuple(map(cite_run, runs or [results.evidence[0].id])))
    if history := results.history:
        facts = history.facts
        yield point(
            f"It has {facts.makers}, from {facts.first_commit} to {facts.last_commit}.", (cite_run(history.id),)
        )
    if faults := [fault for fault in faults if fault.check.is_finding]:
        counts = {name: sum(fault.check.theme is theme for fault in faults) for theme, name in THEME_NAMES.items()}
        spread = listed((f"{count} on {name}" for name, count in counts.items() if count), len(counts))
        text = f"There {'is' if len(faults) == 1 else 'are'} {counted(len(faults), 'finding')}: {spread}."
        yield point(f"{text} The gravest: {faults[0].message}", faults[0].references[:2])
        for fault in (it for it in faults[1:POINTS] if not it.is_minor):
            yield point(f"{fault.weight}: {fault.message}", fault.references[:2], fault.weight)
    looked = cite_run(results.review.id if results.review else results.evidence[0].id)
    for gap in filter(None, [review_unchecked(results), access_unchecked(results)]):
        yield point(f"Not checked. {gap}", (looked,))


def _purpose(results: Results) -> Iterator[Point]:
    """An older assessment has no inventory."""
    if not (inventory := results.inventory):
        yield from told(results, "purpose", "It describes itself so: “{text}”", 1)
        return
    facts = inventory.facts
    if facts.purpose_from:
        yield point(f"It describes itself so: “{facts.purpose}”", (cite_place(facts.purpose_from),))
    if facts.generator:
        yield point(f"It was built with {facts.generator}.", (cite_run(inventory.id),))
    if facts.services:
        places = (cite_place(it.locations[0]) for it in facts.services)
        yield point(f"It relies on {listed((it.name for it in facts.services), 10)}.", places)


def _make(results: Results) -> Iterator[Point]:
    if not (code := results.architecture):
        return
    review = results.review.facts if results.review else None
    languages = listed(dict.fromkeys(map(language_name, code.facts.languages)), 3)
    size = f"{counted(code.facts.product_lines, 'line')} of {languages} in {counted(code.facts.product_files, 'file')}"
    stack = f", built on {listed(review.frameworks, 6)}" if review and review.frameworks else ""
    shape = review.shape if review else "project"
    entries = [entry for entry in code.facts.entry_points if " " not in entry]
    starts = [entry for entry in entries if shape != "application" or PurePosixPath(entry).stem in _SERVES][:3]
    start = f" It starts at {listed(f'`{path}`' for path in starts)}." if starts else ""
    references = (*(cite_place(Location(path=path)) for path in starts), cite_run(code.id))
    yield point(f"It is {'an' if shape == 'application' else 'a'} {shape} of {size}{stack}.{start}", references)


def working(results: Results) -> Iterator[Point]:
    """What ran comes first. What was only read is said to be there, and never to work."""
    if use := results.use:
        tried: tuple[Page | Operation, ...] = (*use.facts.pages, *use.facts.operations)
        names = ticked((it.about for it in tried if it.outcome is Outcome.WORKS), 12)
        if tally := what_works(use.facts):
            yield point(f"We used it: {tally}{f', among them {names}' if names else ''}.", (cite_run(use.id),))
    for part in results.parts:
        if part.build and (done := seen_to(part.build.facts)):
            yield point(
                part.says(f"It {listed(agreeing(1, it) for it in done)} in the sandbox."), (cite_run(part.build.id),)
            )
        if part.suite and Tally.of(suite := part.suite.facts).state is SuiteState.RAN and suite.counts.passed:
            yield point(part.says(as_sentence(tests_passing(suite.counts))), (cite_run(part.suite.id),))
        elif part.suite and (written := part.suite.facts.asserting_tests):
            yield point(
                part.says(f"It has {counted(written, 'test')} with checks, which did not run."),
                (cite_run(part.suite.id),),
            )
    yield from told(results, "route", "`{file}` has handlers for {text}.")
    yield from told(results, "command", "The command line offers {text}.")
    yield from told(results, "page", "It has the pages {text}.")
    yield from told(results, "table", "It keeps its data in {text}.")
    yield from told(results, "service", "It uses {text}.")
    yield from told(results, "module", "{text}.", 8)
    yield from practices(results)


def practices(results: Results) -> list[Point]:
    return told(results, "practice", "{text}.")


def intended(results: Results) -> Iterator[Point]:
    yield from told(results, "purpose", "`{file}` gives the purpose: “{text}”")
    yield from _joined(told(results, "promise", "“{text}”"), "The README promises")
    yield from _joined(told(results, "commit", "{text}", 3), "The history begins with")
    yield from _joined(told(results, "plan", "“{text}”"), "Planned, and not marked as done:")


def lately(results: Results) -> Iterator[Point]:
    yield from _joined(told(results, "commit", "{text}")[3:], "The history ends with")
    yield from told(results, "release", "The changelog has, under {text}.")


def reported(results: Results) -> list[Point]:
    return told(results, "issue", "Reported in `{file}`, and not checked: “{text}”")


def _joined(points: Sequence[Point], opening: str) -> Iterator[Point]:
    for start in range(0, len(points), 4):
        some = points[start : start + 4]
        references = tuple(each for it in some for each in it.references)
        yield point(f"{opening} {listed((it.text for it in some), len(some))}.", references)
