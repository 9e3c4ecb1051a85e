"""What the tools share. Each thing that a tool can need is worked out once, when the first tool asks for it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property

from vetrepo.application import Application, Part
from vetrepo.application.compiled import CompiledApplication
from vetrepo.checks import Codebase
from vetrepo.code import index_code, language_of
from vetrepo.code.facts import COMPILED, CodeFacts
from vetrepo.code.reading import ParserFailure
from vetrepo.ecosystems import ECOSYSTEMS, other
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.errors import InputError, UnavailableError
from vetrepo.inspector.orders import Orders
from vetrepo.inspector.part_roles import Candidate, part_roles
from vetrepo.inspector.trial import Trial
from vetrepo.inspector.trials import Entrant, Trials
from vetrepo.masking import Mask
from vetrepo.records.assessment import ToolCall
from vetrepo.records.code import CodeFile, CodeIndex
from vetrepo.records.evidence import Evidence
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.running import PartRole, Project, Step
from vetrepo.records.source import History
from vetrepo.settings import Settings
from vetrepo.source import Snapshot, read_history


@dataclass
class Inspection:
    snapshot: Snapshot
    settings: Settings
    orders: Orders
    progress: Progress = silent
    given_history: History | None = None  # stands in for git's
    documents: Mapping[str, str] = field(default_factory=dict)  # the target's, kept outside it, by name

    evidence: list[Evidence] = field(default_factory=list)  # from the tools that have run so far
    steps: list[Step] = field(default_factory=list)
    steps_learnt: int = 0  # by the mask
    calls: list[ToolCall] = field(default_factory=list)
    sandbox: str | None = None
    mask: Mask = field(default_factory=Mask)  # `inspect` puts the target's own here
    closing: ExitStack = field(default_factory=ExitStack)
    _manifests: dict[object, Declared] = field(default_factory=dict, init=False)

    @cached_property
    def index(self) -> CodeIndex:
        self.progress(Update("Reading the code"))
        index = index_code(self.snapshot.scored_root, self.snapshot.files, deep=True, only_product=True)
        failures = [it.reason for it in index.skipped if isinstance(it.reason, ParserFailure)]
        if len(failures) > len(index.files):  # an index so thin would pass for a project with no code and no tests
            raise UnavailableError(f"Most of the code could not be read: {failures[0]}.")
        return index

    @cached_property
    def facts(self) -> CodeFacts:
        return self._facts_in(Application.languages)

    @cached_property
    def application(self) -> Application:
        return self._model(Application, self.facts)

    @cached_property
    def compiled(self) -> Application:
        """Only what serves routes is read."""
        return self._model(CompiledApplication, self._facts_in(COMPILED if self.application.endpoints else ()))

    def _facts_in(self, languages: Collection[str]) -> CodeFacts:
        """Only of files that the index has read, so that none which crashes a parser is parsed in this process."""
        paths = [file.path for file in self.index.files if file.role in (Role.PRODUCT, Role.CONFIG)]
        return CodeFacts.of(paths, self.snapshot.read_text, self.snapshot.name, languages)

    def _model(self, kind: type[Application], facts: CodeFacts) -> Application:
        declared = {it: self._candidate(it, files).declared for it, files in self._files_of.items()}
        parts = [Part(it.path, frozenset(each.name.lower() for each in declared[it].dependencies)) for it in declared]
        aside = (Role.TEST, Role.EXAMPLE, Role.VENDORED, Role.DOCS)
        paths = [file.path for file in self.snapshot.files if file.role not in aside]
        unparsed = set(filter(language_of, paths)) - {file.path for file in self.index.files}
        return kind(facts, paths, self.snapshot.read_text, parts, unparsed)

    @cached_property
    def codebase(self) -> Codebase:
        return Codebase(self)

    @cached_property
    def history(self) -> History | None:
        if self.given_history is not None:
            return self.given_history if self.given_history.commits else None
        self.progress(Update("Reading the history"))
        return read_history(self.snapshot)

    @cached_property
    def projects(self) -> list[Project]:
        """Those that the user picked: the application, then by size. Raises `InputError` if `--only` names none."""
        found = sorted(self._files_of, key=lambda project: (project.role is not PartRole.APPLICATION, -project.lines))
        picks = [path.replace("\\", "/").removeprefix("./").strip("/") or "." for path in self.orders.only]
        for pick in picks:
            if not any(_lies_in(project, pick) for project in found):
                known = ", ".join(sorted({project.path for project in found})) or "none"
                raise InputError(f"--only {pick} names no sub-project. The sub-projects here are: {known}.")
        return [project for project in found if not picks or any(_lies_in(project, pick) for pick in picks)]

    def files_of(self, project: Project) -> list[CodeFile]:
        """Those in its ecosystem's own languages."""
        return _in_its_languages(project, self._files_of[project])

    def declared(self, project: Project) -> Declared:
        return self._declared(project, self.files_of(project))

    def _declared(self, project: Project, code: Sequence[CodeFile]) -> Declared:
        if (key := (project.ecosystem, project.path, project.manifest)) not in self._manifests:
            self._manifests[key] = ECOSYSTEMS[project.ecosystem].declared(self.snapshot, project, code)
        return self._manifests[key]

    @cached_property
    def trials(self) -> Trials:
        """They begin when this is first asked for, and `inspect` ends them."""
        entrants = [
            Entrant(it, self.files_of(it), self._candidate(it, self._files_of[it]).declared) for it in self.projects
        ]
        return self.closing.enter_context(
            closing(Trials(self.snapshot, self.settings, self.orders, self.progress, self.mask, entrants, self.steps))
        )

    def trial(self, project: Project) -> Trial:
        """What came of installing, building, starting and testing it. Raises `UnavailableError` if it is not run."""
        try:
            return self.trials.of(project)
        finally:
            if runner := self.trials.runners.get(project):
                self.sandbox = runner.bench.session.backend

    @cached_property
    def _files_of(self) -> dict[Project, list[CodeFile]]:
        """Each file belongs to the nearest project above it that speaks its language, else to one that takes it in."""
        found = [project for ecosystem in ECOSYSTEMS.values() for project in ecosystem.find_projects(self.snapshot)]
        deepest_first = sorted(found, key=lambda project: -len(project.path.strip(".")))
        owned: dict[Project, list[CodeFile]] = {project: [] for project in found}
        for file in self.index.files:
            above = [project for project in deepest_first if project.holds(file.path)]
            owners = [project for project in above if file.language in ECOSYSTEMS[project.ecosystem].LANGUAGES]
            owners += [project for project in above if file.language in project.takes_in]
            if owners:
                owned[min(owners, key=_is_other)].append(file)
        sized = {
            p.model_copy(update={"lines": lines_by_role(files)[Role.PRODUCT]}): files for p, files in owned.items()
        }
        ours = [project for project in sized if not _is_other(project)]
        has_commands = bool(self.orders.install_command or self.orders.test_command)
        enough = sum(project.lines for project in ours) + (1 if ours or not has_commands else 0)
        kept = _without_tooling({p: files for p, files in sized.items() if p in ours or p.lines >= enough})
        roles = part_roles([self._candidate(project, files) for project, files in kept.items()])
        return {project.model_copy(update={"role": roles.get(project)}): files for project, files in kept.items()}

    def _candidate(self, project: Project, files: Sequence[CodeFile]) -> Candidate:
        code = _in_its_languages(project, files)
        try:
            declared = self._declared(project, code)
        except Exception:  # `check_dependencies` meets the same error, and reports it
            declared = Declared((), library=False)
        return Candidate(self.snapshot, project, code, declared)


def lines_by_role(files: Sequence[CodeFile]) -> Counter[Role]:
    lines: Counter[Role] = Counter()
    for file in files:
        lines[file.role] += file.nloc
    return lines


def _in_its_languages(project: Project, files: Sequence[CodeFile]) -> list[CodeFile]:
    return [file for file in files if file.language in ECOSYSTEMS[project.ecosystem].LANGUAGES]


def _is_other(project: Project) -> bool:
    return project.ecosystem == other.NAME


def _lies_in(project: Project, folder: str) -> bool:
    return project.path == folder or project.path.startswith(f"{folder}/")


def _without_tooling(owned: dict[Project, list[CodeFile]]) -> dict[Project, list[CodeFile]]:
    """A manifest with no code or tests of its own only drives a formatter, a hook or the other sub-projects."""
    real = {p: files for p, files in owned.items() if p.lines or any(file.test_cases for file in files)}
    return real or owned
