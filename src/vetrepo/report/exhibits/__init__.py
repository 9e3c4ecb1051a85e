"""Each tool's evidence as tables and listings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Assessment
from vetrepo.records.audit import AuditFacts
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence, Facts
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
from vetrepo.report.exhibits.blocks import Block, Table
from vetrepo.rules.results import Results


@dataclass(frozen=True)
class Exhibit:
    number: int
    evidence: Evidence
    title: str
    blocks: tuple[Block, ...]
    steps: tuple[Step, ...]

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
    parts = Results.of(assessment.evidence).parts
    names = {f"{part.project.ecosystem}:{part.project.path}": "" if part.alone else part.name for part in parts}
    shown: dict[str, Exhibit] = {}
    for kind, title, describe in _TOOLS:
        for item in (it for it in assessment.evidence if it.tool == kind.TOOL):
            place = item.id.partition(":")[2]
            blocks = describe(kind.model_validate(item.data)) if item.data else ()
            numbers = {step for value in item.data.values() if isinstance(value, dict) for step in _steps_of(value)}
            numbers.update(item.data.get("steps", ()))
            shown[item.id] = Exhibit(
                number=len(shown) + 1,
                evidence=item,
                title=": ".join(filter(None, [title, names.get(place, place)])),
                blocks=tuple(block for block in blocks if (block.rows if isinstance(block, Table) else block.text)),
                steps=tuple(step for step in assessment.trajectory.steps if step.number in numbers),
            )
    return shown


def _steps_of(value: Mapping[str, object]) -> Sequence[int]:
    return Stage.model_validate(value).steps if value.keys() >= Stage.model_fields.keys() else ()


_TOOLS: list[tuple[type[Facts], str, Callable[[Any], Iterable[Block]]]] = [
    (BuildFacts, "Install, build and start", running.describe_build),
    (UseFacts, "Using it", running.describe_use),
    (SuiteFacts, "Tests", running.describe_suite),
    (StrengthFacts, "Test strength", running.describe_strength),
    (ArchitectureFacts, "Code structure", reading.describe_architecture),
    (LintFacts, "Lint", reading.describe_lint),
    (ReadmeFacts, "README", reading.describe_readme),
    (ReviewFacts, "Review of the code", reading.describe_review),
    (RedFlagFacts, "Red flags", reading.describe_red_flags),
    (DependencyFacts, "Dependencies", dependencies.describe_dependencies),
    (AuditFacts, "Audit of dependencies", dependencies.describe_audit),
    (InventoryFacts, "What it is made of", reading.describe_inventory),
    (HistoryFacts, "History", reading.describe_history),
]
