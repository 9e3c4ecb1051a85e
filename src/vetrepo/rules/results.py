"""Every tool's results, typed and sorted by sub-project: the view that checks, the rubric and the reports share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.audit import AuditFacts, PartAudit
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence, Facts, facts_in
from vetrepo.records.history import HistoryFacts
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import ReadmeFacts
from vetrepo.records.record import Record
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.review import ReviewFacts
from vetrepo.records.running import Help, HelpKind, PartRole, Project, Stage, StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.use import UseFacts
from vetrepo.text import one_line

F = TypeVar("F", bound=Facts)
R = TypeVar("R", bound=Record)
PerProject = TypeVar("PerProject", BuildFacts, SuiteFacts, StrengthFacts, DependencyFacts)

MINOR_SHARE = 0.1  # of the product code
_LANGUAGES = {"node": "JavaScript", "php": "PHP", "dotnet": ".NET"}


def status_of(stage: Stage) -> Status:
    """The stage's status, except that a failure which is not the project's own proves nothing."""
    if stage.status is Status.FAILS and not (stage.fault and stage.fault.is_the_projects):
        return Status.UNDETERMINED
    return stage.status


def help_beyond_dating(build: BuildFacts) -> list[Help]:
    """The help that it needed, but for the dependencies of its day, which are always told apart."""
    return [help for help in build.help if help.kind is not HelpKind.DATED]


@dataclass(frozen=True)
class Cited(Generic[R]):
    """One tool's facts, with the id by which to cite them."""

    id: str
    facts: R


@dataclass(frozen=True)
class Part:
    """One sub-project. A tool that crashed or ran out of time leaves None."""

    project: Project
    name: str
    """The shortest words that tell it from the other parts."""
    share: float
    """Of the product code, from 0 to 1."""
    alone: bool
    build: Cited[BuildFacts] | None
    suite: Cited[SuiteFacts] | None
    strength: Cited[StrengthFacts] | None
    dependencies: Cited[DependencyFacts] | None
    audit: Cited[PartAudit] | None

    def says(self, sentence: str) -> str:
        """The sentence, under this part's name if it could be taken for another's."""
        return sentence if self.alone else f"{self.name}: {sentence}"

    @property
    def essential(self) -> bool:
        """The product does not work without it, however small it is."""
        was_served = self.build is not None and self.build.facts.start.by is StartedBy.REQUEST
        return self.project.role is PartRole.APPLICATION or (was_served and self.alone)

    @property
    def dead(self) -> bool:
        """So the application cannot work."""
        stages = (self.build.facts.install, self.build.facts.start) if self.build else ()
        return self.essential and any(status_of(stage) is Status.FAILS for stage in stages)

    @property
    def unused(self) -> bool:
        return self.project.role is PartRole.UNUSED_LIBRARY

    @property
    def minor(self) -> bool:
        return self.share < MINOR_SHARE and not self.essential

    @property
    def application(self) -> bool:
        return self.dependencies is not None and not self.dependencies.facts.library

    @property
    def has_dependencies(self) -> bool:
        """At run time."""
        return self.dependencies is not None and self.dependencies.facts.runtime > 0


@dataclass(frozen=True)
class Results:
    evidence: tuple[Evidence, ...]
    parts: tuple[Part, ...]
    """The largest first. Their shares add up to less than 1 when much of the code lies in no sub-project."""
    architecture: Cited[ArchitectureFacts] | None
    history: Cited[HistoryFacts] | None
    linters: tuple[Cited[LintFacts], ...]
    audit: Cited[AuditFacts] | None
    readme: Cited[ReadmeFacts] | None
    red_flags: Cited[RedFlagFacts] | None
    review: Cited[ReviewFacts] | None
    use: Cited[UseFacts] | None
    inventory: Cited[InventoryFacts] | None

    @classmethod
    def of(cls, evidence: Sequence[Evidence]) -> Self:
        architecture, audit = _only(evidence, ArchitectureFacts), _only(evidence, AuditFacts)
        return cls(
            evidence=tuple(evidence),
            parts=_parts(evidence, audit, architecture.facts.product_lines if architecture else 0),
            architecture=architecture,
            history=_only(evidence, HistoryFacts),
            linters=_cited(evidence, LintFacts),
            audit=audit,
            readme=_only(evidence, ReadmeFacts),
            red_flags=_only(evidence, RedFlagFacts),
            review=_only(evidence, ReviewFacts),
            use=_only(evidence, UseFacts),
            inventory=_only(evidence, InventoryFacts),
        )

    @property
    def used(self) -> UseFacts:
        """Empty if it was not used."""
        return self.use.facts if self.use else UseFacts()

    def without_data(self, kind: type[Facts]) -> list[Evidence]:
        """What a tool left when it had nothing to read, crashed or ran out of time."""
        return [item for item in self.evidence if item.tool == kind.TOOL and not item.data]

    def without_unused_libraries(self) -> Self:
        """The other parts take over their share."""
        kept = [part for part in self.parts if not part.unused]
        whole, left = sum(part.share for part in self.parts), sum(part.share for part in kept)
        if not left:
            return self
        return replace(self, parts=tuple(replace(part, share=part.share * whole / left) for part in kept))

    @property
    def only_libraries(self) -> bool:
        """So it has no users or data of its own."""
        libraries = sum(part.share for part in self.parts if part.dependencies and not part.application)
        return libraries > 1 - MINOR_SHARE and not any(part.essential for part in self.parts)

    @property
    def application(self) -> bool:
        """Most of the code is there to be deployed, not packaged for others to install."""
        return sum(part.share for part in self.parts if part.application) > 0.5


def _cited(evidence: Sequence[Evidence], kind: type[F]) -> tuple[Cited[F], ...]:
    return tuple(Cited(item.id, facts) for item, facts in facts_in(evidence, kind))


def _only(evidence: Sequence[Evidence], kind: type[F]) -> Cited[F] | None:
    return next(iter(_cited(evidence, kind)), None)


def _by_project(evidence: Sequence[Evidence], kind: type[PerProject]) -> dict[Project, Cited[PerProject]]:
    return {cited.facts.project: cited for cited in _cited(evidence, kind)}


def _parts(evidence: Sequence[Evidence], audit: Cited[AuditFacts] | None, product_lines: int) -> tuple[Part, ...]:
    builds = _by_project(evidence, BuildFacts)
    suites = _by_project(evidence, SuiteFacts)
    strengths = _by_project(evidence, StrengthFacts)
    dependencies = _by_project(evidence, DependencyFacts)
    audits = {each.project: Cited(audit.id, each) for each in audit.facts.parts} if audit else {}
    projects = sorted({*builds, *suites, *dependencies}, key=lambda project: (-project.lines, project.label))
    covered = sum(project.lines for project in projects)
    total = product_lines if covered < (1 - MINOR_SHARE) * product_lines else covered  # stray scripts do not count
    in_folder = Counter(project.path for project in projects)
    return tuple(
        Part(
            project=project,
            name=_name(project, shares_folder=in_folder[project.path] > 1),
            share=project.lines / total if total else 1 / len(projects),
            alone=len(projects) == 1 and total == covered,
            build=builds.get(project),
            suite=suites.get(project),
            strength=strengths.get(project),
            dependencies=dependencies.get(project),
            audit=audits.get(project),
        )
        for project in projects
    )


def _name(project: Project, *, shares_folder: bool) -> str:
    if project.path == ".":
        return f"top-level {_LANGUAGES.get(project.ecosystem, project.ecosystem.capitalize())}"
    return one_line(project.label if shares_folder else project.path)
