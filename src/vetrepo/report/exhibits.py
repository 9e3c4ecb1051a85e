"""Each tool's evidence as tables and listings, described once for both Markdown and HTML."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import (
    ArchitectureFacts,
    BuildFacts,
    DependencyFacts,
    Evidence,
    HistoryFacts,
    LintFacts,
    SuiteFacts,
)
from vetrepo.records.record import Location
from vetrepo.records.running import Stage, Step
from vetrepo.report.outline import FAULTS, STAGES, STATUSES
from vetrepo.rules.dossier import Dossier, status_of
from vetrepo.rules.phrases import ago, agreeing, listed
from vetrepo.text import counted, one_line

MAX_ROWS = 300
STATUS_WORDS = {"ok": "measured", "problem": "found a problem", "not_measured": "not measured"}
_PLANTED = {
    "failed": "failed, as it should: this suite can fail",
    "passed": "was reported as passing: this suite cannot fail",
    "not_run": "did not run",
}


@dataclass(frozen=True)
class Table:
    caption: str
    headings: tuple[str, ...]
    """Empty for a list, or for a list of names and values."""
    rows: tuple[tuple[str, ...], ...]
    essential: bool = False
    """Shown at once. The others are for whoever looks."""


@dataclass(frozen=True)
class Listing:
    caption: str
    text: str
    essential: bool = False


Block = Table | Listing


@dataclass(frozen=True)
class Exhibit:
    number: int
    evidence: Evidence
    title: str
    blocks: tuple[Block, ...]
    steps: tuple[Step, ...]

    @property
    def status(self) -> str:
        return STATUS_WORDS[self.evidence.status]


def exhibits(assessment: Assessment) -> dict[str, Exhibit]:
    """By evidence id, in the order of the score's dimensions."""
    order = list(_TOOLS)
    evidence = sorted(
        assessment.evidence, key=lambda item: order.index(item.tool) if item.tool in order else len(order)
    )
    parts = Dossier.of(evidence).parts
    names = {f"{part.project.ecosystem}:{part.project.path}": "" if part.alone else part.name for part in parts}
    shown = {}
    for number, item in enumerate(evidence, 1):
        title, describe = _TOOLS.get(item.tool, (item.tool, _any_tool))
        place = item.id.partition(":")[2]
        blocks = describe(item.data) if item.data else ()
        numbers = {step for value in item.data.values() if isinstance(value, dict) for step in _steps_of(value)}
        shown[item.id] = Exhibit(
            number=number,
            evidence=item,
            title=": ".join(filter(None, [title, names.get(place, place)])),
            blocks=tuple(block for block in blocks if (block.rows if isinstance(block, Table) else block.text)),
            steps=tuple(step for step in assessment.trajectory.steps if step.number in numbers),
        )
    return shown


def about(assessment: Assessment) -> Table:
    target, run = assessment.target, assessment.run
    return _pairs(
        "About this assessment",
        {
            "Target": target.location + (f" at {target.ref}" if target.ref else ""),
            "Commit": target.commit,
            "Not in the copy": listed(target.missing, 20),
            "Assessed": f"{run.started:%Y-%m-%d %H:%M %z}, in {counted(round(run.seconds), 'second')}",
            "Sandbox": run.sandbox or "none: the project's code was not run",
            "Network setting": run.network,
            "Hosts contacted": ", ".join(run.destinations) or "none",
            "Made by": f"vetrepo {run.vetrepo_version}, rubric {run.rubric_version}",
        },
    )


def place(location: Location) -> str:
    return f"{location.path}:{location.line}" if location.line else location.path


def _steps_of(value: Mapping[str, object]) -> Sequence[int]:
    return Stage.model_validate(value).steps if value.keys() >= Stage.model_fields.keys() else ()


def _build(data: Mapping[str, object]) -> Iterator[Block]:
    build = BuildFacts.model_validate(data)
    stages = zip(STAGES, (build.install, build.build, build.start), strict=False)
    results = [(name, STATUSES[status_of(stage)][0], stage.summary) for name, stage in stages]
    yield _table("Stages", ("Stage", "Result", "What happened"), results, essential=True)
    yield Listing("The recipe: the best attempt, as a script", build.recipe, essential=True)
    attempts = [(each.setup.reason, each.runtime, each.day, each.summary) for each in build.attempts]
    yield _table("Every attempt", ("With", "Runtime", "On", "Result"), attempts, essential=len(attempts) > 1)
    yield _table("Changes that we made to our copy", (), [(change,) for change in build.changes], essential=True)
    yield _table("Installed versions", ("Package", "Version"), sorted(build.packages.items()))
    hosts = [(each.host, each.count, f"refused: {each.refused}" if each.refused else "allowed") for each in build.hosts]
    yield _table("Hosts asked for", ("Host", "Requests", "Answer"), hosts)


def _suite(data: Mapping[str, object]) -> Iterator[Block]:
    suite = SuiteFacts.model_validate(data)
    counts = suite.counts.model_dump()
    yield _pairs(
        "The suite",
        {
            "Command": suite.command,
            "Results": ", ".join(f"{count:,} {name}" for name, count in counts.items() if count),
            "Time": suite.seconds and f"{suite.seconds:.1f} seconds" + ("" if suite.finished else ", then cut short"),
            "The failing test that we planted": suite.command and _PLANTED[suite.planted_test],
            "Test files": suite.files_found and f"{suite.files_found:,} found, {suite.files_run:,} run",
            "Tests found by reading": f"{suite.written_tests:,}, of which {suite.asserting_tests:,} check something",
            "Written by a project generator": suite.scaffold_tests,
        },
    )
    for group in suite.failures:
        caption = f"{counted(group.count, 'test')} {agreeing(group.count, group.cause)} ({FAULTS[group.fault]})"
        yield Listing(caption, "\n".join([*group.tests, "", group.example]).strip(), essential=len(suite.failures) <= 3)
    yield _table("Test files that did not load", (), [(path,) for path in suite.files_not_loaded], essential=True)
    yield _table("Tests that passed only when run again", (), [(name,) for name in suite.flaky], essential=True)
    yield _table("Why tests were skipped", ("Reason", "Tests"), _largest_first(suite.skip_reasons), essential=True)


def _architecture(data: Mapping[str, object]) -> Iterator[Block]:
    code = ArchitectureFacts.model_validate(data)
    yield _pairs(
        "The code",
        {
            "Product code": f"{counted(code.product_lines, 'line')} in {counted(code.product_files, 'file')}",
            "Test code": counted(code.test_lines, "line"),
            "Lines by language": ", ".join(f"{name} {lines:,}" for name, lines in _largest_first(code.languages)),
            "Functions by risk": ", ".join(f"{n:,} {level.lower()}" for level, n in code.functions_by_risk.items()),
            "Entry points": listed(code.entry_points, 8),
            "Only partly readable": listed(code.syntax_errors, 8),
        },
    )
    functions = [
        (each.name, f"{each.file}:{each.start_line}", each.risk_level, each.complexity, each.nloc)
        for each in code.riskiest
    ]
    yield _table("The riskiest functions", ("Function", "Where", "Risk", "Paths", "Lines"), functions, essential=True)
    folders = [(folder.path, folder.role, folder.files, folder.lines) for folder in code.layout]
    yield _table("Layout", ("Folder", "Role", "Files", "Lines"), folders)
    clones = [(clone.lines, listed(map(place, clone.places), 6)) for clone in code.clones]
    yield _table("Duplicated blocks", ("Lines", "Copies"), clones)
    yield _table("Files that import each other", (), [(listed(cycle, 12),) for cycle in code.import_cycles])


def _lint(data: Mapping[str, object]) -> Iterator[Block]:
    lint = LintFacts.model_validate(data)
    read = f"{counted(lint.lines, 'line')} in {counted(lint.files, 'file')}"
    yield _pairs("The linter", {"Linter": f"{lint.linter} {lint.version}, with vetrepo's fixed rules", "Read": read})
    hits = [(place(hit.location), hit.rule + " (likely bug)" * hit.likely_bug, hit.message) for hit in lint.examples]
    yield _table("Examples", ("Where", "Rule", "Message"), hits)
    yield _table("Findings by rule", ("Rule", "Findings"), _largest_first(lint.by_rule))


def _dependencies(data: Mapping[str, object]) -> Iterator[Block]:
    facts = DependencyFacts.model_validate(data)
    yield _pairs(
        "The manifest",
        {
            "Manifest": facts.project.manifest or "none",
            "Kind": "a library, packaged for others to install" if facts.library else "an application",
            "Lock file": facts.lock_file or "none",
            "Imported but not declared": listed(facts.undeclared, 20),
            "Could not be parsed": listed(facts.unreadable, 20),
        },
    )
    declared = [
        (each.name, each.constraint or "any", "runtime" if each.runtime else "development", place(each.location))
        for each in facts.declared
    ]
    yield _table("Declared dependencies", ("Package", "Version", "For", "Where"), declared)


def _history(data: Mapping[str, object]) -> Iterator[Block]:
    history = HistoryFacts.model_validate(data)
    yield _pairs(
        "The history",
        {
            "First commit": history.first_commit,
            "Last commit": f"{history.last_commit}, {ago(history.days_since_last_commit)}",
            "In all": f"{counted(history.commits, 'commit')} by {counted(history.authors, 'author')}, without bots",
            "In the last year": counted(history.commits_last_year, "commit"),
            "Bus factor": f"{history.bus_factor}: the fewest people on whom most of the work rests",
        },
    )
    yield _table("Contributors", ("Name", "Commits"), [(each.name, each.commits) for each in history.top_contributors])


def _any_tool(data: Mapping[str, object]) -> Iterator[Block]:
    yield _pairs("What it recorded", data)


def _table(
    caption: str, headings: tuple[str, ...], rows: Sequence[Iterable[object]], *, essential: bool = False
) -> Table:
    if len(rows) > MAX_ROWS:
        caption += f": the first {MAX_ROWS} of {len(rows):,}"
    cells = tuple(
        tuple(f"{cell:,}" if isinstance(cell, int) else one_line(str(cell), 600) for cell in row)
        for row in rows[:MAX_ROWS]
    )
    return Table(caption, headings, cells, essential)


def _pairs(caption: str, values: Mapping[str, object]) -> Table:
    return _table(caption, (), [pair for pair in values.items() if pair[1]], essential=True)


def _largest_first(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


_TOOLS: dict[str, tuple[str, Callable[[Mapping[str, object]], Iterable[Block]]]] = {
    BuildFacts.TOOL: ("Install, build and start", _build),
    SuiteFacts.TOOL: ("Tests", _suite),
    ArchitectureFacts.TOOL: ("Code structure", _architecture),
    LintFacts.TOOL: ("Lint", _lint),
    DependencyFacts.TOOL: ("Dependencies", _dependencies),
    HistoryFacts.TOOL: ("History", _history),
}
