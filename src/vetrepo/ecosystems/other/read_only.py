"""An ecosystem whose manifests we read, and whose projects are run only with the user's own commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.ecosystems.ecosystem import Declared, Runner
from vetrepo.ecosystems.inventory import Inventory, Locked, Registry, RuntimeRange, Usage, locked_packages, locks_all
from vetrepo.ecosystems.other.commands import OwnCommands
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.audit import Mention
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.records.running import Project
from vetrepo.registries.versions import Scheme
from vetrepo.settings import Settings
from vetrepo.source import Snapshot


@dataclass(frozen=True)
class Reading:
    declared: Declared
    lock: Sequence[Locked] = ()
    runtimes: tuple[RuntimeRange, ...] = ()
    claimed_licenses: tuple[Mention, ...] = ()
    private: frozenset[str] = frozenset()


@dataclass
class ReadOnly:
    NAME: str
    LANGUAGES: frozenset[str]
    scheme: Scheme
    registry_name: str
    manifests: Callable[[Snapshot], Mapping[str, str]]  # by the folder of each sub-project
    read: Callable[[Snapshot, Project], Reading]

    def find_projects(self, snapshot: Snapshot) -> list[Project]:
        found = self.manifests(snapshot).items()
        return [Project(path=folder, ecosystem=self.NAME, manifest=manifest) for folder, manifest in found]

    def declared(self, snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
        return self.read(snapshot, project).declared

    def take_inventory(
        self, snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared
    ) -> Inventory:
        reading = self.read(snapshot, project)
        direct = tuple(it for it in declared.dependencies if it.bound not in ("local", "url"))
        private = reading.private | {it.name for it in reading.lock if not it.public}
        return Inventory(
            self.scheme,
            direct=direct,
            locked=tuple(locked_packages(reading.lock, declared.lock_file or "", direct, self.scheme)),
            is_private=private.__contains__,
            usage=Usage(None, None, frozenset()),
            bundled=tuple(it for it in declared.dependencies if it.bound == "local"),
            runtimes=reading.runtimes,
            claimed_licenses=reading.claimed_licenses,
            licenses={(it.name, it.version): it.licenses for it in reading.lock if it.licenses},
            whole=locks_all(reading.lock, direct),
        )

    def registry(self, settings: Settings, progress: Progress) -> Registry:
        raise UnavailableError(f"we do not ask {self.registry_name}.")

    def entry_points(self, snapshot: Snapshot, project: Project) -> list[str]:
        return []

    def runner(self, bench: Workbench, code: Sequence[CodeFile]) -> Runner:
        return OwnCommands(bench, code)
