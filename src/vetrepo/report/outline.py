"""What was run and how it was scored, in words, so that the terminal, Markdown and HTML say the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from vetrepo.checks.check import title
from vetrepo.inspector.trial.readme_steps import in_words
from vetrepo.judge.arithmetic import WORKING
from vetrepo.narrate.gaps import NEVER_CHECKED
from vetrepo.narrate.scale import band, too_wide_to_name
from vetrepo.records.assessment import Assessment, Claim, Dimension, Reader, Score, Verification
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import Fault, Stage, StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.tried import Outcome, Tried
from vetrepo.records.use import UseFacts
from vetrepo.report.model_words import model_lines
from vetrepo.rules.phrases import agreeing, as_sentence, breakage_noticed, code_run, listed
from vetrepo.rules.results import Cited, Part, Results, help_beyond_dating, status_of
from vetrepo.rules.suite import SuiteState, Tally, attempted
from vetrepo.text import counted, one_line

Tone = Literal["good", "mixed", "bad", "unknown"]

DISCLAIMER = "A person makes the decision. This does not judge any developer's skill."
COSTS = "A cost is what the finding would take off the score if all the others were put right. Costs do not add up."
NO_CODE = "This copy leaves out the project's source and logs."
DIMENSIONS = {
    "Runs": "Does it install, build and start?",
    "Tests": "Would a break be noticed?",
    "Code": "How hard is it to change?",
    "Dependencies": "Is it built on sound parts?",
    "Upkeep": "Is it looked after?",
}
READERS = {
    Reader.BUYER: "a buyer",
    Reader.HIRING: "hiring",
    Reader.TAKEOVER: "a takeover",
    Reader.DEPENDENCY: "use as a dependency",
}
STAGES = ("Install", "Build", "Start", "Tests")
STATUSES: dict[Status, tuple[str, Tone]] = {
    Status.PASSES: ("passes", "good"),
    Status.PASSES_WITH_HELP: ("passes with help", "mixed"),
    Status.FAILS: ("fails", "bad"),
    Status.NO_REAL_TESTS: ("no real tests", "bad"),
    Status.UNDETERMINED: ("could not determine", "unknown"),
    Status.NOT_NEEDED: ("not needed", "unknown"),
}
_NOT_RUN = {StartedBy.PAGE_FILES: "page not opened", StartedBy.PARSING: "only parsed"}
_OUTCOMES: dict[Outcome, tuple[str, Tone]] = {
    Outcome.BROKEN: ("broken", "bad"),
    Outcome.WORKS: ("works", "good"),
    Outcome.BLOCKED: ("blocked", "mixed"),
    Outcome.NOT_REACHED: ("not reached", "unknown"),
}
_MOST_GAPS = 8
FAULTS = {
    Fault.PROJECT: "the project's fault",
    Fault.DRIFT: "drift since it was written",
    Fault.ENVIRONMENT: "our environment's fault",
    Fault.INCOMPLETE_COPY: "an incomplete copy",
    Fault.UNKNOWN: "fault unknown",
}


@dataclass(frozen=True)
class Cell:
    label: str
    tone: Tone
    summary: str = ""
    evidence: str | None = None


@dataclass(frozen=True)
class Row:
    """One sub-project's install, build, start and tests; or one page or operation, with what came of it."""

    name: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Line:
    text: str
    evidence: str
    fault: str = ""


@dataclass(frozen=True)
class Rise:
    """One step of what would raise the score most."""

    lead: str
    """`No real tests (to 8.9)`."""
    fix: str


@dataclass(frozen=True)
class Outline:
    looked_at: tuple[str, ...]
    gaps: tuple[str, ...]
    """What was not checked, in no more lines than a first reading can take."""
    rows: tuple[Row, ...]
    setup: tuple[Line, ...]
    """Whether it did better as of its date, and the help that it needed or was given."""
    failures: tuple[Line, ...]
    strength: tuple[Line, ...]
    tried: dict[str, tuple[Row, ...]]
    """Pages, operations and the like, under their heading. What is broken comes first."""
    steps: tuple[Rise, ...]
    model: tuple[str, ...]
    """Empty unless a model was named."""

    @classmethod
    def of(cls, assessment: Assessment) -> Self:
        results = Results.of(assessment.evidence)
        builds = [(part, part.build.id, part.build.facts) for part in results.parts if part.build]
        return cls(
            looked_at=_looked_at(assessment, results),
            gaps=_gaps(assessment.verdict.not_checked),
            rows=tuple(Row(part.name, _cells(part)) for part in results.parts),
            setup=_once([(part, cited, f"{_dating(facts)} {_help(facts)}".strip()) for part, cited, facts in builds]),
            failures=tuple(line for part in results.parts for line in _failures(part)),
            strength=tuple(_strength(part, part.strength) for part in results.parts if part.strength),
            tried=_tried(results.use.facts) if results.use else {},
            steps=tuple(_rises(assessment)),
            model=tuple(model_lines(assessment)),
        )


def stage_label(stage: Stage) -> tuple[str, Tone]:
    """A start says how far it went."""
    label, tone = STATUSES[status_of(stage)]
    if stage.status.passed and stage.by is StartedBy.REQUEST:
        return label.replace("passes", "answers"), tone
    if stage.status.passed and stage.by in _NOT_RUN:
        return _NOT_RUN[stage.by], "unknown"
    return label, tone


def mark(dimension: Dimension) -> str:
    return "not measured" if dimension.value is None else f"{dimension.value:.1f}"


def method(assessment: Assessment) -> str:
    score = "The rubric's score" if assessment.opinion else "The score"
    text = f"Each dimension is 1 plus the points of its claims. {score} is their weighted mean, held down by any cap."
    if any(claim.penalty for each in assessment.dimensions for claim in each.claims):
        text += f" Penalties come off that, and count for less the nearer it comes to {WORKING:g}."
    return text


def spread(marked: Score | Dimension) -> str:
    """`range 7.6 to 9.3`, or nothing where a cap or a full measurement leaves no room."""
    return f"range {marked.low:.1f} to {marked.high:.1f}" if marked.low < marked.high else ""


def effect(claim: Claim) -> str:
    """What a claim does to the score: `+3.00`, `−0.50`, `0`."""
    return f"{claim.points:+.2f}".replace("-", "−") if claim.points else "0"


def tone(score: Score) -> Tone:
    """A large green number would say more than a wide range allows."""
    tones: dict[str, Tone] = {"Strong": "good", "Sound": "good", "Workable": "mixed"}
    return "unknown" if too_wide_to_name(score) else tones.get(band(score.value).name, "bad")


def verified(verification: Verification) -> str:
    checked = f"The Verifier checked {counted(verification.claims_checked, 'claim')} against the raw evidence"
    if not verification.corrections:
        return f"{checked} and struck none."
    return f"{checked} and struck {len(verification.corrections):,}; the score was {verification.score_before} before."


def path_of_score(assessment: Assessment) -> Iterator[tuple[float, str]]:
    """The rubric's score, the model's, and each correction of that."""
    if opinion := assessment.opinion:
        rubric = opinion.rubric_score
        yield rubric.value, f"The rubric's score ({spread(rubric) or 'capped'})."
        yield opinion.model_score, "The model's score, as it gave it."
        yield from ((each.score, each.reason) for each in opinion.adjustments)
        yield assessment.score.value, "The score of this report."


def _looked_at(assessment: Assessment, results: Results) -> tuple[str, ...]:
    """One date: the history's, by which the upkeep is judged."""
    target = assessment.target
    what = f"Commit {target.commit[:10]}" if target.commit else target.kind.capitalize()
    if day := results.history.facts.last_commit if results.history else target.dated:
        what += f", last changed {day:%Y-%m-%d}"
    if target.uncommitted_changes:
        what += ", with uncommitted changes"
    runtimes = dict.fromkeys(it.build.facts.runtime for it in results.parts if it.build and it.build.facts.runtime)
    copy = (
        f"incomplete copy, with {counted(len(target.missing), 'item')} missing" if target.missing else "complete copy"
    )
    reader = [f"weighed for {READERS[assessment.run.reader]}"] if assessment.run.reader else []
    return (what, *(runtimes if assessment.run.sandbox else ["not run"]), copy, *reader)


def _gaps(gaps: Sequence[str]) -> tuple[str, ...]:
    shown = [one_line(it, 200) for it in gaps if it != NEVER_CHECKED]
    if len(shown) > _MOST_GAPS:
        shown[_MOST_GAPS - 1 :] = [f"And {len(shown) - _MOST_GAPS + 1} more, which the evidence gives."]
    return (*shown, NEVER_CHECKED)


def _tried(use: UseFacts) -> dict[str, tuple[Row, ...]]:
    named: dict[str, list[tuple[str, Tried]]] = {
        "Page": [(it.about, it) for it in use.pages],
        "Operation": [(it.about, it) for it in use.operations],
        "Table": [(it.name, it) for it in use.tables],
        "README example": [(it.title, it) for it in use.examples],
    }
    return {
        heading: tuple(_tried_row(*it) for it in sorted(rows, key=lambda it: list(_OUTCOMES).index(it[1].outcome)))
        for heading, rows in named.items()
        if rows
    }


def _tried_row(name: str, tried: Tried) -> Row:
    needs = f"It needs {tried.needs}." if tried.needs and tried.needs not in tried.note else ""
    return Row(one_line(name), (Cell(*_OUTCOMES[tried.outcome], f"{as_sentence(tried.note)} {needs}".strip()),))


def _strength(part: Part, measured: Cited[StrengthFacts]) -> Line:
    facts = measured.facts
    sentences = [code_run(facts)] if facts.coverage_percent is not None else []
    sentences += [breakage_noticed(facts)] if facts.tried else []
    sentences += [f"That took {counted(round(facts.seconds), 'second')}."] if sentences else []
    return Line(part.says(" ".join(sentences) or "It could not be measured."), measured.id)


def _rises(assessment: Assessment) -> Iterator[Rise]:
    """A step that only clears the way, as the first of two caps does, promises no score."""
    before = (assessment.opinion.rubric_score if assessment.opinion else assessment.score).value
    for step in assessment.improvements:
        reached = f" (to {step.score:.1f})" if step.score > before else ""
        yield Rise(f"{title(step.rule)}{reached}", step.fix)
        before = step.score


def _cells(part: Part) -> tuple[Cell, ...]:
    missing = Cell(*STATUSES[Status.UNDETERMINED])
    cells = [missing] * len(STAGES)
    if build := part.build:
        cells[:3] = (_cell(stage, build.id) for stage in build.facts.stages.values())
    if suite := part.suite:
        stage, tally = suite.facts.stage, Tally.of(suite.facts)
        cells[3] = _cell(stage, suite.id)
        if tally.state in (SuiteState.CANNOT_FAIL, SuiteState.NO_REAL_TESTS):
            cells[3] = Cell(*STATUSES[Status.NO_REAL_TESTS], stage.summary, suite.id)
        elif tally.state is SuiteState.RAN and tally.failing and not tally.mostly_failing:
            # A bare "fails" would put one failure in six hundred on a par with a dead suite.
            label = f"{tally.failing:,} of {attempted(suite.facts.counts):,} {agreeing(tally.failing, 'fail')}"
            cells[3] = Cell(label, "mixed", stage.summary, suite.id)
    return tuple(cells)


def _cell(stage: Stage, evidence: str) -> Cell:
    return Cell(*stage_label(stage), stage.summary, evidence)


def _dating(build: BuildFacts) -> str:
    if day := build.worked_as_of:
        return f"Today's releases break it. It did better with those of its date, {day}."
    dated = [attempt.setup.as_of for attempt in build.attempts if attempt.setup.as_of]
    return f"It did no better with the releases of its date, {dated[-1]}." if dated else ""


def _help(build: BuildFacts) -> str:
    sentences = [
        f"{opening} needed {listed(needed, len(needed))}."
        for opening, workaround in (("It", False), ("As a workaround, it", True))
        if (needed := [help.text for help in help_beyond_dating(build) if help.workaround is workaround])
    ]
    if build.supplied:
        sentences.append(f"We gave it {listed(build.supplied, len(build.supplied))}, and did not try without.")
    if build.readme_steps:
        sentences.append(in_words(build.readme_steps))
    if sentences or build.worked_as_of or not build.install.status.passed:
        return " ".join(sentences)
    got_through = all(it.status.passed or it.status is Status.NOT_NEEDED for it in build.stages.values())
    return "It needed no help." if got_through else ""


def _once(said: list[tuple[Part, str, str]]) -> tuple[Line, ...]:
    """A line for each part, or a single line if all say the same."""
    if len({text for _, _, text in said}) == 1:
        return tuple(Line(text, cited) for _, cited, text in said[:1] if text)
    return tuple(Line(part.says(text), cited) for part, cited, text in said if text)


def _failures(part: Part) -> list[Line]:
    lines = []
    if build := part.build:
        for name, stage in zip(STAGES, build.facts.stages.values(), strict=False):
            if stage.status is Status.FAILS or (stage.steps and stage.fault not in (None, Fault.UNKNOWN)):
                lines.append(
                    Line(
                        part.says(f"{name} failed: {stage.summary.rstrip('.')}"),
                        build.id,
                        FAULTS[stage.fault or Fault.UNKNOWN],
                    )
                )
    if suite := part.suite:
        for group in sorted(suite.facts.failures, key=lambda group: -group.count):
            text = f"{counted(group.count, 'test')} {agreeing(group.count, group.cause)}"
            lines.append(Line(part.says(text), suite.id, FAULTS[group.fault]))
        if (stage := suite.facts.stage).status is Status.FAILS and not lines:
            lines.append(Line(part.says(stage.summary.rstrip(".")), suite.id, FAULTS[stage.fault or Fault.UNKNOWN]))
    return lines
