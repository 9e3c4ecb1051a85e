"""What was run and what came of it, in words, so that the terminal and the page say the same."""

from dataclasses import dataclass
from typing import Self

from vetrepo.inspector.trial.readme_steps import in_words
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import Fault, Stage, StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.report.scores import Tone
from vetrepo.rules.phrases import agreeing, breakage_noticed, code_run, listed
from vetrepo.rules.results import Cited, Part, Results, help_beyond_dating, status_of
from vetrepo.rules.suite import SuiteState, Tally, attempted
from vetrepo.text import counted

STAGES = ("Install", "Build", "Start", "Tests")
STATUSES: dict[Status, tuple[str, Tone]] = {
    Status.PASSES: ("passes", "good"),
    Status.PASSES_WITH_HELP: ("passes with help", "mixed"),
    Status.FAILS: ("fails", "bad"),
    Status.NO_REAL_TESTS: ("no real tests", "bad"),
    Status.UNDETERMINED: ("could not determine", "unknown"),
    Status.NOT_NEEDED: ("not needed", "unknown"),
}
_STARTS: dict[StartedBy | None, tuple[str, Tone]] = {
    StartedBy.REQUEST: ("answers", "good"),
    StartedBy.PAGE_FILES: ("page not opened", "unknown"),
    StartedBy.PARSING: ("only parsed", "unknown"),
}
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
class Note:
    text: str
    evidence: str
    fault: str = ""


@dataclass(frozen=True)
class Stages:
    rows: tuple[Row, ...]
    setup: tuple[Note, ...]
    """Whether it did better as of its date, and the help that it needed or was given."""
    failures: tuple[Note, ...]
    strength: tuple[Note, ...]

    @classmethod
    def of(cls, results: Results) -> Self:
        builds = [(part, part.build.id, part.build.facts) for part in results.parts if part.build]
        return cls(
            rows=tuple(Row(part.name, _cells(part)) for part in results.parts),
            setup=_once([(part, cited, f"{_dating(facts)} {_help(facts)}".strip()) for part, cited, facts in builds]),
            failures=tuple(note for part in results.parts for note in _failures(part)),
            strength=tuple(_strength(part, part.strength) for part in results.parts if part.strength),
        )


def stage_label(stage: Stage) -> tuple[str, Tone]:
    """A start says how far it went."""
    if stage.status is Status.PASSES_WITH_HELP and stage.by is StartedBy.REQUEST:
        return "answers with help", "mixed"
    return _STARTS[stage.by] if stage.status.passed and stage.by in _STARTS else STATUSES[status_of(stage)]


def _strength(part: Part, measured: Cited[StrengthFacts]) -> Note:
    facts = measured.facts
    sentences = [code_run(facts)] if facts.coverage_percent is not None else []
    sentences += [breakage_noticed(facts)] if facts.tried else []
    sentences += [f"That took {counted(round(facts.seconds), 'second')}."] if sentences else []
    return Note(part.says(" ".join(sentences) or "It could not be measured."), measured.id)


def _cells(part: Part) -> tuple[Cell, ...]:
    cells = [Cell(*STATUSES[Status.UNDETERMINED])] * len(STAGES)
    if build := part.build:
        cells[:3] = (Cell(*stage_label(stage), stage.summary, build.id) for stage in build.facts.stages.values())
    if suite := part.suite:
        stage, tally = suite.facts.stage, Tally.of(suite.facts)
        cells[3] = Cell(*stage_label(stage), stage.summary, suite.id)
        if tally.state in (SuiteState.CANNOT_FAIL, SuiteState.NO_REAL_TESTS):
            cells[3] = Cell(*STATUSES[Status.NO_REAL_TESTS], stage.summary, suite.id)
        elif tally.state is SuiteState.RAN and tally.failing and not tally.mostly_failing:
            # A bare "fails" would put one failure in six hundred on a par with a dead suite.
            label = f"{tally.failing:,} of {attempted(suite.facts.counts):,} {agreeing(tally.failing, 'fail')}"
            cells[3] = Cell(label, "mixed", stage.summary, suite.id)
    return tuple(cells)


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
        sentences.append(f"We gave it {', and '.join(build.supplied)}, and did not try without.")
    if steps := build.readme_steps:  # without what has just been said
        left_out = tuple(it for it in steps.left_out if it not in {help.text for help in build.help})
        untried = tuple(it for it in steps.untried if it not in build.supplied)
        sentences.append(in_words(steps.model_copy(update={"left_out": left_out, "untried": untried})))
    if sentences or build.worked_as_of or not build.install.status.passed:
        return " ".join(sentences)
    got_through = all(it.status.passed or it.status is Status.NOT_NEEDED for it in build.stages.values())
    return "It needed no help." if got_through else ""


def _once(said: list[tuple[Part, str, str]]) -> tuple[Note, ...]:
    """A line for each part, or a single line if all say the same."""
    if len({text for _, _, text in said}) == 1:
        return tuple(Note(text, cited) for _, cited, text in said[:1] if text)
    return tuple(Note(part.says(text), cited) for part, cited, text in said if text)


def _failures(part: Part) -> list[Note]:
    lines = []
    if build := part.build:
        for name, stage in zip(STAGES, build.facts.stages.values(), strict=False):
            if stage.status is Status.FAILS or (stage.steps and stage.fault not in (None, Fault.UNKNOWN)):
                text = f"{name} failed: {stage.summary.rstrip('.')}"
                lines.append(Note(part.says(text), build.id, FAULTS[stage.fault or Fault.UNKNOWN]))
    if suite := part.suite:
        for group in sorted(suite.facts.failures, key=lambda group: -group.count):
            text = f"{counted(group.count, 'test')} {agreeing(group.count, group.cause)}"
            lines.append(Note(part.says(text), suite.id, FAULTS[group.fault]))
        if (stage := suite.facts.stage).status is Status.FAILS and not lines:
            lines.append(Note(part.says(stage.summary.rstrip(".")), suite.id, FAULTS[stage.fault or Fault.UNKNOWN]))
    return lines
