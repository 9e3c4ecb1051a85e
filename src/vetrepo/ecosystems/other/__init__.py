"""PHP, Ruby, .NET, and code that no ecosystem of ours claims. It is run only with the user's own commands."""

from collections.abc import Sequence

from vetrepo.code.languages import LONG_TAIL, PARSED
from vetrepo.ecosystems.ecosystem import Declared, Runner
from vetrepo.ecosystems.inventory import Inventory, Registry
from vetrepo.ecosystems.other.commands import OwnCommands
from vetrepo.ecosystems.other.dotnet import DOTNET
from vetrepo.ecosystems.other.php import PHP
from vetrepo.ecosystems.other.ruby import RUBY
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.records.running import Project
from vetrepo.settings import Settings
from vetrepo.source import Snapshot

NAME = "other"
LANGUAGES = frozenset({*PARSED, *LONG_TAIL}) - {"python", "javascript", "typescript", "sql"}

READ_ONLY = {it.NAME: it for it in (PHP, RUBY, DOTNET)}
RUN_BY_HAND = frozenset({NAME, *READ_ONLY})


def find_projects(snapshot: Snapshot) -> list[Project]:
    """The Inspector keeps it only where it holds most of the code."""
    return [Project(path=".", ecosystem=NAME)]


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    return Declared((), library=False)


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    raise UnavailableError("We cannot read the manifests of this language.")


def registry(settings: Settings, progress: Progress) -> Registry:
    raise UnavailableError("we know no registry of this language.")


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    return []


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return OwnCommands(bench, code)
