"""The first screen in words, so that the terminal, Markdown and HTML say the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from vetrepo.records.assessment import Assessment, Claim, Dimension, Finding, Reader, Score, Verification
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import Fault, Stage, StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.report.glance import Glance, glances
from vetrepo.report.model_words import model_lines
from vetrepo.rules.phrases import agreeing, breakage_noticed, code_run, listed
from vetrepo.rules.results import Cited, Part, Results, help_beyond_dating, status_of
from vetrepo.rules.suite import SuiteState, Tally, attempted
from vetrepo.text import counted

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
    """One sub-project's install, build, start and tests."""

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
    red_flags: tuple[Finding, ...]
    top_facts: tuple[str, ...]
    """Without those that the red flags have already told."""
    rows: tuple[Row, ...]
    setup: tuple[Line, ...]
    """Whether it did better as of its date, and the help that it needed or was given."""
    failures: tuple[Line, ...]
    strength: tuple[Line, ...]
    glance: tuple[Glance, ...]
    steps: tuple[Rise, ...]
    model: tuple[str, ...]
    """Empty unless a model was named."""

    @classmethod
    def of(cls, assessment: Assessment) -> Self:
        results = Results.of(assessment.evidence)
        red_flags = tuple(finding for finding in assessment.findings if finding.red_flag)
        builds = [(part, part.build.id, part.build.facts) for part in results.parts if part.build]
        return cls(
            looked_at=_looked_at(assessment, [facts for _, _, facts in builds]),
            red_flags=red_flags,
            top_facts=tuple(
                fact for fact in assessment.verdict.top_facts if all(fact != flag.message for flag in red_flags)
            ),
            rows=tuple(Row(part.name, _cells(part)) for part in results.parts),
            setup=_once([(part, cited, f"{_dating(facts)} {_help(facts)}".strip()) for part, cited, facts in builds]),
            failures=tuple(line for part in results.parts for line in _failures(part)),
            strength=tuple(_strength(part, part.strength) for part in results.parts if part.strength),
            glance=tuple(glances(results, red_flags)),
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
    return f"Each dimension is 1 plus the points of its claims. {score} is their weighted mean, held down by any cap."


def spread(marked: Score | Dimension) -> str:
    """`range 7.6 to 9.3`, or nothing where a cap or a full measurement leaves no room."""
    return f"range {marked.low:.1f} to {marked.high:.1f}" if marked.low < marked.high else ""


def effect(claim: Claim) -> str:
    """What a claim does to the score: `+3.00`, `−0.50`, `0`."""
    return f"{claim.points:+.2f}".replace("-", "−") if claim.points else "0"


def title(rule: str) -> str:
    words = rule.replace("-", " ").capitalize().split()
    return " ".join(word.upper() if word.lower() in ("api", "ci", "html", "readme", "sql") else word for word in words)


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


def _looked_at(assessment: Assessment, builds: list[BuildFacts]) -> tuple[str, ...]:
    target = assessment.target
    what = f"commit {target.commit[:10]}" if target.commit else target.kind
    if target.dated:
        what += f" of {target.dated:%Y-%m-%d}"
    if target.uncommitted_changes:
        what += ", with uncommitted changes"
    runtimes = dict.fromkeys(build.runtime for build in builds if build.runtime)
    copy = f"incomplete copy, without {listed(target.missing, 3)}" if target.missing else "complete copy"
    reader = [f"weighed for {READERS[assessment.run.reader]}"] if assessment.run.reader else []
    return (what, *(runtimes if assessment.run.sandbox else ["not run"]), copy, *reader)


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
