"""What the tools share. Each thing that a tool can need is worked out once, when the first tool asks for it."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from vetrepo.application import Application, Part
from vetrepo.code import index_code
from vetrepo.code.facts import CodeFacts
from vetrepo.ecosystems import ECOSYSTEMS, other
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.services import compose_hosts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import InputError, SkippedError, UnavailableError
from vetrepo.inspector.part_roles import Candidate, part_roles
from vetrepo.inspector.trial import Trial, run_trial
from vetrepo.masking import Mask
from vetrepo.records.code import CodeFile, CodeIndex
from vetrepo.records.evidence import Evidence
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.running import PartRole, Project, Step
from vetrepo.records.source import History
from vetrepo.sandbox import GIB, Command, Limits, Session, open_session
from vetrepo.settings import Settings
from vetrepo.source import Snapshot, read_history
from vetrepo.source.checkout import RestoredLink, restorations

_MOST_PROJECTS_RUN = 8
_SHARE_OF_THE_TIME_LEFT = 0.7  # for one sub-project, while others still wait
_PATIENCE = range(5, 121)  # seconds for a single test


@dataclass(frozen=True)
class Orders:
    """What the user asked the Inspector to do."""

    run: bool = True
    quick: bool = False  # no coverage, and no breaking of the code on purpose
    only: Sequence[str] = ()
    timeout: float = 1800  # for all of the target's code together
    top: int = 10
    install_command: str | None = None
    test_command: str | None = None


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
    sandbox: str | None = None
    mask: Mask = field(default_factory=Mask)  # `inspect` puts the target's own here
    _trials: dict[Project, Trial | Exception] = field(default_factory=dict)

    @cached_property
    def index(self) -> CodeIndex:
        self.progress(Update("Reading the code"))
        index = index_code(self.snapshot.scored_root, self.snapshot.files, deep=True, only_product=True)
        failures = [skipped.reason for skipped in index.skipped if "parser" in skipped.reason]
        if len(failures) > len(index.files):  # an index so thin would pass for a project with no code and no tests
            raise UnavailableError(f"Most of the code could not be read: {failures[0]}.")
        return index

    @cached_property
    def facts(self) -> CodeFacts:
        """Only of files that the index has read, so that none which crashes a parser is parsed in this process."""
        paths = [file.path for file in self.index.files if file.role in (Role.PRODUCT, Role.CONFIG)]
        return CodeFacts.of(paths, self.snapshot.read_text, self.snapshot.name)

    @cached_property
    def application(self) -> Application:
        declared = {it: self._candidate(it, files).declared for it, files in self._files_of.items()}
        parts = [Part(it.path, frozenset(each.name.lower() for each in declared[it].dependencies)) for it in declared]
        aside = (Role.TEST, Role.EXAMPLE, Role.VENDORED, Role.DOCS)
        paths = [file.path for file in self.snapshot.files if file.role not in aside]
        return Application(self.facts, paths, self.snapshot.read_text, parts)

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
        return ECOSYSTEMS[project.ecosystem].declared(self.snapshot, project, self.files_of(project))

    def trial(self, project: Project) -> Trial:
        """Install, build, start and test it, in one sandbox session. Raises `UnavailableError` if it is not run."""
        if project not in self._trials:
            try:
                self._trials[project] = self._run(project)
            except Exception as error:  # each tool that needs the trial reports it
                self._trials[project] = error
        if isinstance(trial := self._trials[project], Exception):
            raise trial
        return trial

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
            declared = ECOSYSTEMS[project.ecosystem].declared(self.snapshot, project, code)
        except Exception:  # `check_dependencies` meets the same error, and reports it
            declared = Declared((), library=False)
        return Candidate(self.snapshot, project, code, declared)

    @cached_property
    def _deadline(self) -> float:
        return time.monotonic() + self.orders.timeout

    def _run(self, project: Project) -> Trial:
        orders, place = self.orders, self.projects.index(project)
        if not orders.run:
            raise SkippedError("Not run, because of --no-run.")
        if _is_other(project) and not (orders.install_command or orders.test_command):
            raise SkippedError("We do not know how to run this kind of project: give --test-command.")
        if not _is_other(project) and any(map(_is_other, self.projects)):  # the commands are meant for that one
            orders = replace(orders, install_command=None, test_command=None)
        if place >= _MOST_PROJECTS_RUN:
            raise SkippedError(f"Only {_MOST_PROJECTS_RUN} sub-projects are run. Pick it with --only.")
        if (left := self._deadline - time.monotonic()) <= 0:
            raise SkippedError("The time ran out before its turn. Give more with --timeout.")
        share = (
            1 if project in (self.projects[-1], *self.projects[_MOST_PROJECTS_RUN - 1 :]) else _SHARE_OF_THE_TIME_LEFT
        )
        settings = self.settings
        limits = Limits(memory_bytes=int(settings.memory_gib * GIB), disk_bytes=int(settings.disk_gib * GIB))
        with open_session(
            settings,
            cache_key=self.snapshot.cache_key,
            limits=limits,
            loopback_names=compose_hosts(self.snapshot),
            progress=self.progress,
        ) as session:
            self.sandbox = session.backend
            _copy_in(self.snapshot, session)
            bench = Workbench(
                session,
                self.snapshot,
                project,
                deadline=time.monotonic() + left * share,
                steps=self.steps,
                progress=self.progress,
                install_command=orders.install_command,
                test_command=orders.test_command,
                patience=max(_PATIENCE[0], min(_PATIENCE[-1], int(orders.timeout / 10))),
            )
            return run_trial(
                bench, self.files_of(project), self.declared(project), settings, self.mask, quick=orders.quick
            )


def lines_by_role(files: Sequence[CodeFile]) -> Counter[Role]:
    lines: Counter[Role] = Counter()
    for file in files:
        lines[file.role] += file.nloc
    return lines


def _copy_in(snapshot: Snapshot, session: Session) -> None:
    session.put_files(snapshot.working_copy())
    for restored in restorations(snapshot):
        if isinstance(restored, RestoredLink):
            session.run(Command(["ln", "-sfn", "--", restored.destination, restored.path]))
        else:
            session.put(restored.path, restored.data, executable=restored.executable)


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
