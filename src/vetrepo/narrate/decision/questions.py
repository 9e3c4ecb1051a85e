"""What to ask the seller, the candidate or the maintainer. Each question comes from something found, or not found."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice

from vetrepo.narrate.decision.first_week import function_name
from vetrepo.narrate.decision.jobs import rules_on
from vetrepo.narrate.facts import is_a_detail
from vetrepo.records.assessment import Finding, Reader
from vetrepo.records.decision import Query
from vetrepo.records.history import HistoryFacts
from vetrepo.records.running import Status
from vetrepo.rules.results import Results, status_of
from vetrepo.rules.review import Theme
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.text import counted, one_line

FROM_FINDINGS = 6

_CLEAN_MACHINE = "Can you show it being installed and started on a clean machine?"
# The rules, the question for an owner, and the one for a candidate: empty for the same, and None for none.
QUESTIONS: tuple[tuple[str, str, str | None], ...] = (
    ("hostile-install-script", "What is the install script for, and who added it?", ""),
    ("note-to-automated-reviewers", "Why does the project hold text aimed at automated reviewers?", ""),
    ("tests-cannot-fail", "Why are the tests set up to pass whatever happens, and since when?", ""),
    (
        "committed-secret possible-secret",
        "Is this secret still in use, who has had a copy of the code, and when was it last replaced?",
        "How would you keep secrets out of the repository, and what would you do once one is in?",
    ),
    (
        "unprotected-routes open-routes",
        "What stops a stranger from changing data through these routes, and has anyone done so?",
        "What would you change before these routes went on the internet?",
    ),
    ("license-conflict copyleft-dependency", "Has a lawyer looked at the licences of what it is built on?", None),
    ("no-license", "Who owns the code, and will they license it in writing?", None),
    ("install-fails build-fails start-fails undocumented-setup readme-steps-fail", _CLEAN_MACHINE, ""),
    (
        "no-real-tests thin-tests low-coverage untested-risky-functions",
        "How do you know that a change has broken nothing? What broke last, and who noticed?",
        "With another hour, what would you test first, and why that?",
    ),
    ("tests-broken tests-fail", "When did all the tests last pass, and where? Can we see that run?", ""),
    (
        "tests-check-nothing tests-miss-breakage hollow-tests",
        "Which real bug have the tests caught lately?",
        "Pick one of your tests. What mistake in the code would make it fail?",
    ),
    (
        "readme-overstates readme-names-missing-files",
        "The README describes more than we were given. Where is the rest?",
        "The README describes more than the code does. What was left out, and why?",
    ),
    (
        "vulnerable-dependencies end-of-life outdated-dependencies needs-old-dependencies",
        "Which versions run in production, and what has kept you from upgrading?",
        "How did you choose these versions, and how would you keep them current?",
    ),
    (
        rules_on(Theme.HAZARDS),
        "Has anyone reviewed its security, and has there been an incident?",
        "Where does it trust its input too much, and what would you do about it?",
    ),
    (rules_on(Theme.UNFINISHED), "Which features are unfinished, and has any been promised to a customer?", None),
    (
        rules_on(Theme.SCALE),
        "How many users, and how much data, has it carried so far?",
        "What would break first with a hundred times the users?",
    ),
    ("dormant-application", "Is it still in use? Does what is running match this code?", None),
    ("one-maintainer authors-left", "Who can explain and release this code, and for how long can we reach them?", None),
    (
        "bulk-upload",
        "Where was the code developed, and who wrote it? Can we see that history?",
        "Which parts did you write, and which came from a template or a tool?",
    ),
)


def questions(results: Results, ranked: Sequence[Finding], reader: Reader | None) -> tuple[Query, ...]:
    asked: dict[str, Query] = {}
    hiring = reader == Reader.HIRING
    for query in (*islice(_from_findings(ranked, hiring), FROM_FINDINGS), *_from_gaps(results), *_from_code(results)):
        asked.setdefault(query.question, query)
    if not hiring:
        question = "What does it need that is not in the repository: data, accounts, domains, or steps done by hand?"
        asked[question] = Query(question=question, because="We saw only the code.")
    return tuple(asked.values())


def _from_findings(ranked: Sequence[Finding], hiring: bool) -> Iterator[Query]:
    left = list(QUESTIONS)
    for finding in filterfalse(is_a_detail, ranked):
        if entry := next((each for each in left if finding.rule in each[0].split()), None):
            left.remove(entry)
            _, for_an_owner, for_a_candidate = entry
            if not hiring or for_a_candidate is not None:
                question = (hiring and for_a_candidate) or for_an_owner
                yield Query(question=question, because=finding.message, evidence=finding.evidence)


def _from_gaps(results: Results) -> Iterator[Query]:
    for item in results.without_data(HistoryFacts):
        yield Query(question="Can we have the repository with its history?", because=item.summary, evidence=(item.id,))
    for part in results.parts:
        if part.minor:
            continue
        if part.build and Status.UNDETERMINED in map(status_of, part.build.facts.stages.values()):
            yield Query(
                question=_CLEAN_MACHINE, because=part.says("We have not seen it run."), evidence=(part.build.id,)
            )
        if part.suite and Tally.of(part.suite.facts).state in (SuiteState.NOT_RUN, SuiteState.NOT_GIVEN):
            because = part.says("We have no result from its tests.")
            yield Query(question="Can we see a recent run of the tests?", because=because, evidence=(part.suite.id,))


def _from_code(results: Results) -> Iterator[Query]:
    """Only someone who knows the code can answer these."""
    if (code := results.architecture) and code.facts.riskiest:
        worst = max(code.facts.riskiest, key=lambda function: function.risk_score)
        yield Query(
            question=f"Can you talk us through {function_name(worst.name, worst.file, worst.start_line)}?",
            because=f"It is among the hardest to change, with {counted(worst.complexity, 'path')} through it.",
            evidence=(code.id,),
        )
    for part in results.parts[:1]:
        if part.strength and part.strength.facts.survivors:
            place = part.strength.facts.survivors[0].location
            yield Query(
                question=f"What would go wrong if line {place.line} of {one_line(place.path)} were mistaken?",
                because="We broke that line on purpose, and no test noticed.",
                evidence=(part.strength.id,),
            )
