"""What an ecosystem can tell about a sub-project's third-party packages from the target's files alone."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from vetrepo.records.audit import Mention, Package, Scope
from vetrepo.records.code import CodeFile, Import
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.registries import Index
from vetrepo.registries.versions import Scheme
from vetrepo.settings import Settings
from vetrepo.source import Snapshot

ITSELF = "."  # among the needs of installed packages: all that the project ships, where its build tool says so
_WRITTEN_BY_HAND = (Role.PRODUCT, Role.CONFIG, Role.TEST, Role.EXAMPLE)
_DATA_BYTES = 200_000


@dataclass(frozen=True)
class Registry:
    """The user's own registry settings for one ecosystem."""

    serving: Callable[[str], Sequence[Index]]  # the indexes to ask for a name, in order
    keeps_private: Callable[[Collection[str]], set[str]]  # of these, what the user may take from a private registry


@dataclass(frozen=True, eq=False)
class Locked:
    """One entry of a lock file."""

    name: str
    version: str
    needs: Mapping[str, str] = field(default_factory=dict)  # each name with its constraint
    answers: frozenset[str] = frozenset()  # constraints that the lock resolves to this entry
    runtime: bool | None = None  # where the lock says so itself
    peers: tuple[str, ...] = ()
    licenses: tuple[str, ...] = ()
    public: bool = True  # it comes from a registry
    from_an_index: bool = True  # be it a private one, and not from a folder or a repository


@dataclass(frozen=True)
class Resolved:
    """What a registry says that the declared dependencies come to."""

    packages: tuple[Package, ...]
    whole: bool


@dataclass(frozen=True)
class RuntimeRange:
    """The versions of its language that a project ties itself to."""

    product: str
    constraint: str
    location: Location
    binds_users: bool = False  # False for a pin that a library's users never see


@dataclass(frozen=True)
class Usage:
    """How the code and the manifest agree. None where that cannot be told."""

    unused: tuple[Mention, ...] | None
    undeclared: tuple[Mention, ...] | None
    always_loaded: frozenset[str]  # declared packages that product code imports on no condition


@dataclass(frozen=True)
class Inventory:
    scheme: Scheme
    direct: tuple[Dependency, ...]  # from a registry, under the names that they have there
    locked: tuple[Package, ...]
    is_private: Callable[[str], bool]  # such a name never leaves this machine
    usage: Usage
    nameless: bool = False  # its build computes its name, so any installed package may be the project itself
    examples: tuple[Package, ...] = ()
    bundled: tuple[Dependency, ...] = ()  # frameworks that come with the project or its runtime, and from no registry
    runtimes: tuple[RuntimeRange, ...] = ()
    claimed_licenses: tuple[Mention, ...] = ()
    licenses: Mapping[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)  # by name and version
    whole: bool = False  # `locked` holds all that the runtime dependencies need
    binds_users: bool = False  # `locked` holds for a library's users too
    foreign: tuple[str, ...] = ()  # others' packages that it ships, and that come from no registry
    resolve: Callable[[Settings, Progress], Resolved] | None = None  # where the registry decides in place of a lock


def locked_packages(lock: Sequence[Locked], path: str, direct: Sequence[Dependency], scheme: Scheme) -> list[Package]:
    """An entry is for runtime if the lock says so, or if a runtime dependency leads to it."""
    by_name: dict[str, list[Locked]] = defaultdict(list)
    for entry in lock:
        by_name[entry.name].append(entry)

    def resolve(name: str, constraint: str) -> list[Locked]:
        entries = by_name.get(name, [])
        if len(entries) < 2:
            return entries
        named = [entry for entry in entries if constraint in entry.answers or constraint == entry.version]
        first = (named or [entry for entry in entries if scheme.allows(constraint, entry.version)] or entries)[0]
        return [entry for entry in entries if entry.version == first.version]  # one for each place, or set of extras

    ordered = sorted(direct, key=lambda each: each.runtime)  # so that a runtime mention wins
    roots = {entry: each for each in ordered for entry in resolve(each.name, each.constraint)}
    waiting = [entry for entry, each in roots.items() if each.runtime] + [entry for entry in lock if entry.runtime]
    shipped: set[Locked] = set()
    while waiting:
        if (entry := waiting.pop()) not in shipped and entry.runtime is not False:
            shipped.add(entry)
            waiting += [needed for pair in entry.needs.items() for needed in resolve(*pair)]
    return [
        Package(
            name=entry.name,
            version=entry.version,
            basis="locked",
            scope=Scope.RUNTIME if entry in shipped else Scope.DEVELOPMENT,
            direct=entry in roots and (roots[entry].runtime or entry not in shipped),
            location=roots[entry].location if entry in roots else Location(path=path),
        )
        for entry in lock
        if entry.public and scheme.key(entry.version) is not None
    ]


def locks_all(lock: Sequence[Locked], direct: Sequence[Dependency]) -> bool:
    """A lock file that is missing, damaged or stale does not tell all that ships."""
    return {each.name for each in direct if each.runtime} <= {entry.name for entry in lock}


def from_urls(dependencies: Iterable[Dependency]) -> tuple[str, ...]:
    return tuple(each.name for each in dependencies if each.runtime and each.bound == "url")


def unconditional_imports(snapshot: Snapshot, file: CodeFile) -> Iterator[Import]:
    """Those that run whenever the file is loaded. One under `try` or `if` is indented."""
    eager = [each for each in file.imports if not (each.deferred or each.type_only)]
    lines = snapshot.read_text(file.path).split("\n") if eager else []
    return (each for each in eager if not "".join(lines[each.line - 1 : each.line]).startswith((" ", "\t", "try")))


def never_named(snapshot: Snapshot, paths: Iterable[str], signs: Mapping[str, Callable[[str], object]]) -> set[str]:
    """The names whose sign is in none of the files. Prose, data and generated files prove nothing."""
    missing = set(signs)
    telling = {file.path for file in snapshot.files if file.role in _WRITTEN_BY_HAND and file.size < _DATA_BYTES}
    for path in paths:
        if missing and path in telling:
            text = snapshot.read_text(path)
            missing -= {name for name in missing if signs[name](text)}
    return missing
