"""Where the Python projects of a target lie, and what each declares."""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from typing import Literal

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.manifests import CONDA_FILES, Manifests
from vetrepo.ecosystems.python.requirements import Wanted, Wants
from vetrepo.knowledge.schema import packages_of
from vetrepo.markup import dig
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

NAME = "python"
_OPEN_INDEXES = Globs("*pypi *torch* *cpu* *cu[0-9]*")
A_FEW = 5  # so many requirements may be imported under names that we cannot guess
_PACKAGE_FILES = ("pyproject.toml", "setup.py")
_MANIFESTS = (*_PACKAGE_FILES, "pipfile", "requirements.txt", "requirements.in", *CONDA_FILES, "manage.py")


def find_projects(snapshot: Snapshot) -> list[Project]:
    """Each folder with a manifest and product code. Scripts that none of them holds make one more project."""
    sources = [f.path for f in snapshot.files if f.role is Role.PRODUCT and f.path.lower().endswith((".py", ".ipynb"))]
    projects: list[Project] = []
    for candidate in sorted(_candidates(snapshot), key=lambda project: (project.path != ".", project.path)):
        around = [project for project in projects if project.holds(f"{candidate.path}/")]
        # Below a project, a mere requirements file belongs to a tool or a part of it, unless it is a site's.
        if around and not _stands_alone(Manifests(snapshot, candidate), Manifests(snapshot, around[-1])):
            continue
        if any(map(candidate.holds, sources)) or (candidate.path == "." and Manifests(snapshot, candidate).is_package):
            projects.append(candidate)
    if sources and not projects:
        projects.append(Project(path=".", ecosystem=NAME))
    return [project.model_copy(update={"takes_in": _other_languages(snapshot, project)}) for project in projects]


def _other_languages(snapshot: Snapshot, project: Project) -> tuple[str, ...]:
    """Its templates and their scripts, and the source of its extension modules."""
    build = "".join(snapshot.read_text(project.file(name)) for name in _PACKAGE_FILES)
    compiles = re.search(r"Extension\b|ext[_-]modules|cffi_modules|maturin|scikit.build|mesonpy", build)
    return ("html", "javascript", *(("c", "cpp", "rust") if compiles else ()))


def _candidates(snapshot: Snapshot) -> Iterator[Project]:
    by_folder: dict[str, list[tuple[int, str]]] = {}
    for file in snapshot.files:
        folder, name = posixpath.split(file.path)
        if file.role not in (Role.CONFIG, Role.PRODUCT) or (
            snapshot.has(posixpath.join(folder, "__init__.py")) and folder
        ):
            continue
        if name.lower() in _MANIFESTS:
            by_folder.setdefault(folder or ".", []).append((_MANIFESTS.index(name.lower()), file.path))
        elif posixpath.basename(folder).lower() == "requirements" and name.endswith(".txt"):
            by_folder.setdefault(posixpath.dirname(folder) or ".", []).append((len(_PACKAGE_FILES) + 2, file.path))
    for folder, manifests in by_folder.items():
        yield Project(path=folder, ecosystem=NAME, manifest=min(manifests)[1])


def _stands_alone(inner: Manifests, outer: Manifests) -> bool:
    is_a_leftover = not (outer.is_package or outer.runtime.packages)  # as of `pipenv` run in the wrong folder
    if inner.is_package or (inner.runtime and (inner.has("manage.py") or is_a_leftover)):
        return True
    if not outer.is_library or packages_of("server").isdisjoint(wanted.name for wanted in inner.runtime.packages):
        return False
    library = (outer.name or "").replace("-", "_")  # a server that uses it is installed with it
    return not any(library in inner.text(name) for name in inner.files if name.endswith(".py"))


def sibling_packages(snapshot: Snapshot, project: Project) -> dict[str, Manifests]:
    """The target's other packages by name. They are installed from their folders, and never asked of a registry."""
    others = (Manifests(snapshot, other) for other in _candidates(snapshot) if other.path != project.path)
    return {other.name: other for other in others if other.name and other.is_package}


def private_packages(manifests: Manifests) -> set[str]:
    """Those that the project takes from an index of its own."""
    tables = (
        dig(manifests.poetry, "dependencies", expect=dict),
        dig(manifests.pyproject, "tool", "uv", "sources", expect=dict),
        dig(manifests.pipfile, "packages", expect=dict),
    )
    indexes = {
        canonicalize_name(name): dig(value, "source", expect=str) or dig(value, "index", expect=str)
        for table in tables
        for name, value in table.items()
    }
    return {name for name, index in indexes.items() if index and index.lower() not in _OPEN_INDEXES}


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    manifests = Manifests(snapshot, project)
    dependencies: dict[str, Dependency] = {}
    for wants, runtime in ((manifests.expanded(manifests.runtime), True), (everything_declared(manifests), False)):
        for wanted in wants.packages:
            listed = dependencies.get(wanted.name)
            # A requirements file often pins what the package metadata leaves open.
            if listed is None or (runtime and listed.bound == "open"):
                dependencies[wanted.name] = _dependency(wanted, runtime)
    lock = lock_of(manifests)
    return Declared(
        dependencies=tuple(dependencies.values()),
        library=manifests.is_library,
        lock_file=lock.path if lock else None,
        undeclared=() if dependencies or manifests.is_package else tuple(outside_imports(manifests, code)),
        unreadable=tuple(dict.fromkeys(manifests.unreadable)),
        name=manifests.name or "",
    )


def everything_declared(manifests: Manifests) -> Wants:
    wants = Wants(extras=list(manifests.extras), groups=list(manifests.groups))
    for path in manifests.requirement_files.values():
        if manifests.snapshot.role(path) not in (Role.EXAMPLE, Role.VENDORED):
            wants.add(manifests.reader.file(path))
    return manifests.expanded(wants)


def outside_imports(manifests: Manifests, code: Sequence[CodeFile], *roles: Role) -> list[str]:
    """The top-level modules that its code loads at once, and that are neither Python's nor its own."""
    own = {part.removesuffix(".py") for name in manifests.files if name.endswith(".py") for part in name.split("/")}
    imported = {
        statement.module.partition(".")[0]
        for file in code
        if file.role in (roles or (Role.PRODUCT,))
        for statement in file.imports
        if not (statement.deferred or statement.type_only)
    }
    return sorted(imported - own - sys.stdlib_module_names - {""})


def never_named(manifests: Manifests, code: Sequence[CodeFile]) -> set[str]:
    """An application's requirements that its code has no word for, as when `pip freeze` listed a whole machine."""
    if manifests.is_library:
        return set()
    texts = (manifests.snapshot.read_text(file.path) for file in code if file.path.endswith(".py"))
    words = {word for text in texts for word in re.findall(r"(?<![\w.])\w+", text.lower())}
    imported = outside_imports(manifests, code)
    names = {wanted.name for wanted in manifests.expanded(manifests.runtime).packages} - known().well_known

    def is_named(name: str) -> bool:
        stem = re.sub(r"^(?:python-|django-|py)|-(?:python|binary)$", "", name)
        spellings = (name.replace("-", "_"), stem.replace("-", "_"), stem.replace("-", ""))
        return name.partition("-")[0] in imported or not words.isdisjoint(spellings)

    unused = {name for name in names if not (is_named(name) or name in known().loaded_by_others)}
    is_a_mystery = any(it not in known().package_of_module and it.replace("_", "-") not in names for it in imported)
    return set() if is_a_mystery and len(unused) <= A_FEW else unused


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    manifests = Manifests(snapshot, project)
    mains = [name for name in manifests.files if posixpath.basename(name) in ("manage.py", "__main__.py")]
    ours = [path for path in map(project.file, mains) if snapshot.role(path) in (Role.PRODUCT, Role.CONFIG)]
    return [*(f"{script} (command)" for script in manifests.scripts), *ours]


def _dependency(wanted: Wanted, runtime: bool) -> Dependency:
    requirement = wanted.requirement
    bound: Literal["pinned", "ranged", "open", "url"] = "ranged" if requirement.specifier else "open"
    if requirement.url:
        bound = "url"
    elif any(clause.operator in ("==", "===") and "*" not in clause.version for clause in requirement.specifier):
        bound = "pinned"
    constraint = re.sub(r"//[^/@]*@", "//", requirement.url or str(requirement.specifier))  # without credentials
    return Dependency(name=wanted.name, constraint=constraint, runtime=runtime, bound=bound, location=wanted.location)
