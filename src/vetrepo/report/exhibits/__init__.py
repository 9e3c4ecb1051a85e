"""Each tool's evidence as tables and listings, described once for both Markdown and HTML."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Assessment
from vetrepo.records.audit import AuditFacts
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence
from vetrepo.records.history import HistoryFacts
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import ReadmeFacts
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.review import ReviewFacts
from vetrepo.records.running import Stage, Step
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.use import UseFacts
from vetrepo.report.exhibits import dependencies, reading, running
from vetrepo.report.exhibits.blocks import Block, Table, pairs
from vetrepo.report.model_words import usage
from vetrepo.report.outline import READERS
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Results
from vetrepo.text import counted

STATUS_WORDS = {"ok": "measured", "problem": "found a problem", "not_measured": "not measured"}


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

    @property
    def decisive_step(self) -> int | None:
        """The command whose output a reader sees at once: the last that failed, or for tests the first."""
        if self.evidence.tool == SuiteFacts.TOOL:
            own = (step for step in self.steps if step.command == self.evidence.data.get("command"))
            return next((step.number for step in (*own, *self.steps)), None)
        failed = [step.number for step in self.steps if step.exit_code]
        return failed[-1] if failed and self.evidence.status != "ok" else None


def exhibits(assessment: Assessment) -> dict[str, Exhibit]:
    """By evidence id, in the order of the score's dimensions."""
    order = list(_TOOLS)
    evidence = sorted(
        assessment.evidence, key=lambda item: order.index(item.tool) if item.tool in order else len(order)
    )
    parts = Results.of(evidence).parts
    names = {f"{part.project.ecosystem}:{part.project.path}": "" if part.alone else part.name for part in parts}
    shown = {}
    for number, item in enumerate(evidence, 1):
        title, describe = _TOOLS.get(item.tool, (item.tool, _any_tool))
        place = item.id.partition(":")[2]
        blocks = describe(item.data) if item.data else ()
        numbers = {step for value in item.data.values() if isinstance(value, dict) for step in _steps_of(value)}
        numbers.update(item.data.get("steps", ()))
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
    return pairs(
        "About this assessment",
        {
            "Target": target.source + (f" at {target.ref}" if target.ref else ""),
            "Commit": target.commit,
            "Not in the copy": listed(target.missing, 20),
            "Assessed": f"{run.started:%Y-%m-%d %H:%M %z}, in {counted(round(run.seconds), 'second')}",
            "Sandbox": run.sandbox or "none: the project's code was not run",
            "Network setting": run.network,
            "Hosts contacted": ", ".join(run.destinations) or "none",
            "Model": assessment.model and usage(assessment.model),
            "Made by": f"vetrepo {run.vetrepo_version}, rubric {run.rubric_version}",
            "Weighed for": READERS[run.reader] if run.reader else "any reader",
        },
    )


def _steps_of(value: Mapping[str, object]) -> Sequence[int]:
    return Stage.model_validate(value).steps if value.keys() >= Stage.model_fields.keys() else ()


def _any_tool(data: Mapping[str, object]) -> Iterator[Block]:
    yield pairs("What it recorded", data)


_TOOLS: dict[str, tuple[str, Callable[[Mapping[str, object]], Iterable[Block]]]] = {
    BuildFacts.TOOL: ("Install, build and start", running.describe_build),
    UseFacts.TOOL: ("Using it", running.describe_use),
    SuiteFacts.TOOL: ("Tests", running.describe_suite),
    StrengthFacts.TOOL: ("Test strength", running.describe_strength),
    ArchitectureFacts.TOOL: ("Code structure", reading.describe_architecture),
    LintFacts.TOOL: ("Lint", reading.describe_lint),
    ReadmeFacts.TOOL: ("README", reading.describe_readme),
    ReviewFacts.TOOL: ("Review of the code", reading.describe_review),
    RedFlagFacts.TOOL: ("Red flags", reading.describe_red_flags),
    DependencyFacts.TOOL: ("Dependencies", dependencies.describe_dependencies),
    AuditFacts.TOOL: ("Audit of dependencies", dependencies.describe_audit),
    InventoryFacts.TOOL: ("What it is made of", reading.describe_inventory),
    HistoryFacts.TOOL: ("History", reading.describe_history),
}
