"""A Python project's third-party packages: their versions, their use, and which of them are private."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.images import runtime_pins
from vetrepo.ecosystems.inventory import (
    Inventory,
    Locked,
    Registry,
    RuntimeRange,
    Usage,
    from_urls,
    locked_packages,
    locks_all,
)
from vetrepo.ecosystems.python.inventory.usage import usage_of
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.locks import read_lock
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.projects import private_packages, sibling_packages
from vetrepo.ecosystems.python.requirements import locate
from vetrepo.markup import dig
from vetrepo.records.audit import Mention, Package, Scope
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries import python_indexes
from vetrepo.registries.listings import licenses_in_metadata
from vetrepo.registries.versions import PYPI
from vetrepo.settings import Settings
from vetrepo.source import Snapshot

_PINS = {
    "runtime.txt": r"python-(\d\.\d+)",
    ".python-version": r"\A(\d\.\d+)\S*\s*\Z",
    "Pipfile": r"python_(?:full_)?version\s*=\s*.(\d\.\d+)",
    ".tool-versions": r"^python (\d\.\d+)",
    "environment.yml": r"- python\s*==?\s*(\d\.\d+)",
}
_INDEX_OPTION = re.compile(r"^[ \t]*(?:-i|-f|--(?:extra-)?index-url|--find-links)[\s=]+(\S+)", re.MULTILINE)
_OPEN_INDEX = Globs("pypi *torch* *jax* *nvidia*")


def registry(settings: Settings, progress: Progress) -> Registry:
    """An extra index is most often a company's, so it is asked first and the main one never hears its names."""
    main, *extra = python_indexes(settings)
    has_own = extra or main.authorization  # the public index takes no login
    return Registry(lambda name: [*extra, main], lambda names: {*names} - {*known().well_known} if has_own else set())


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    manifests = Manifests(snapshot, project)
    lock_path, lock = read_lock(manifests)
    siblings = sibling_packages(snapshot, project)
    usage = usage_of(manifests, code, declared, lock)
    listed = declared.dependencies
    if _lists_only_tools(manifests, declared, usage):
        listed, usage = tuple(each.model_copy(update={"runtime": False}) for each in listed), replace(usage, unused=())
    own = {manifests.name, *siblings, *(each.name for each in listed if each.bound == "url")}
    direct = tuple(each for each in listed if each.name not in own)
    if lock_path.endswith("pylock.toml") and not any(entry.needs for entry in lock):
        lock = _without_edges(lock, listed)
    return Inventory(
        scheme=PYPI,
        direct=direct,
        locked=tuple(locked_packages(lock, lock_path, listed, PYPI)),
        is_private=_privacy(manifests, lock, own),
        usage=usage,
        nameless=manifests.is_package and not manifests.name,
        examples=tuple(_example_pins(manifests)),
        runtimes=tuple(_runtimes(manifests)),
        claimed_licenses=tuple(_claimed_licenses(manifests)),
        whole=locks_all(lock, direct) or _is_compiled(manifests, direct),
        foreign=(*from_urls(listed), *(() if project.manifest else declared.undeclared)),
    )


def _without_edges(lock: Sequence[Locked], listed: Sequence[Dependency]) -> list[Locked]:
    """`pylock.toml` need not say what needs what. An installer takes all of it, so all but the declared tools ship."""
    tools = {each.name for each in listed} - {each.name for each in listed if each.runtime}
    return [replace(entry, runtime=entry.runtime is not False and entry.name not in tools) for entry in lock]


def _is_compiled(manifests: Manifests, direct: Sequence[Dependency]) -> bool:
    """pip-compile and `uv export` list the indirect packages too, and say through what each came."""
    paths = {each.location.path for each in direct if each.runtime}
    return all("# via" in manifests.snapshot.read_text(path) for path in paths)


def _lists_only_tools(manifests: Manifests, declared: Declared, usage: Usage) -> bool:
    """A package with no dependencies may keep a `requirements.txt` that neither its build nor its code reads."""
    build = "".join(map(manifests.text, ("pyproject.toml", "setup.py", "setup.cfg")))
    if not declared.library or manifests.packaged or re.search(r"install_requires|\bdependencies\b", build):
        return False
    return not any(each.name in usage.always_loaded for each in declared.dependencies)


def _privacy(manifests: Manifests, lock: Sequence[Locked], own: set[str]) -> Callable[[str], bool]:
    """Where a project adds an index of its own, any name that is not well known may come from there."""
    private = own | private_packages(manifests) | {entry.name for entry in lock if not entry.public}
    redirected = map(PYPI.canonical, dig(manifests.pyproject, "tool", "uv", "sources", expect=dict))
    private.update(name for name in redirected if name not in known().well_known)
    has_own_index = any(index.lower() not in _OPEN_INDEX for index in _added_indexes(manifests))
    return lambda name: name in private or (has_own_index and name not in known().well_known)


def _added_indexes(manifests: Manifests) -> Iterator[str]:
    """The name or the address of each."""
    uv = manifests.toml("uv.toml") or dig(manifests.pyproject, "tool", "uv", expect=dict)
    for table in (
        *dig(uv, "index", expect=list),
        *dig(manifests.poetry, "source", expect=list),
        *dig(manifests.pyproject, "tool", "pdm", "source", expect=list),
        *dig(manifests.pipfile, "source", expect=list),
    ):
        name, url = dig(table, "name", expect=str), dig(table, "url", expect=str)
        if not dig(table, "explicit", expect=bool) and dig(table, "priority", expect=str) != "explicit":
            yield name if name.lower() == "pypi" else url
    yield from (str(uv[key]) for key in ("index-url", "extra-index-url") if key in uv)
    for path in manifests.requirement_files.values():
        yield from _INDEX_OPTION.findall(manifests.snapshot.read_text(path))


def _example_pins(manifests: Manifests) -> Iterator[Package]:
    snapshot = manifests.snapshot
    for path in map(manifests.project.file, manifests.files):
        is_list = path.endswith("requirements.txt") and snapshot.role(path) is Role.EXAMPLE
        if not is_list or _INDEX_OPTION.search(snapshot.read_text(path)):
            continue
        for wanted in manifests.reader.file(path).packages:
            if PYPI.key(version := str(wanted.requirement.specifier).removeprefix("==")) is not None:
                yield Package(
                    name=wanted.name,
                    version=version,
                    basis="pinned",
                    scope=Scope.EXAMPLE,
                    direct=True,
                    location=wanted.location,
                )


def _runtimes(manifests: Manifests) -> Iterator[RuntimeRange]:
    if (wanted := manifests.requires_python) and manifests.project.manifest:
        yield RuntimeRange("Python", wanted, Location(path=manifests.project.manifest), binds_users=True)
    if images := runtime_pins(manifests.snapshot, manifests.project, "python"):
        yield from (RuntimeRange("Python", f"=={series}.*", place) for series, place in images)
        return
    for name, pattern in _PINS.items():
        if pin := re.search(pattern, text := manifests.text(name), re.MULTILINE):
            place = Location(path=manifests.project.file(name), line=text.count("\n", 0, pin.start(1)) + 1)
            yield RuntimeRange("Python", f"=={pin[1]}.*", place)
            return


def _claimed_licenses(manifests: Manifests) -> Iterator[Mention]:
    for file, table in (
        ("pyproject.toml", dig(manifests.pyproject, "project", expect=dict)),
        ("pyproject.toml", manifests.poetry),
        ("setup.cfg", dig(manifests.setup_cfg, "metadata", expect=dict)),
        ("setup.py", manifests.setup_py),
    ):
        field = dig(table, "license", expect=str) or dig(table, "license", "text", expect=str)
        classifiers = dig(table, "classifiers", expect=list) or dig(table, "classifiers", expect=str).split("\n")
        for name in licenses_in_metadata("", field, classifiers):
            yield Mention(name=name, location=locate(name, manifests.text(file), manifests.project.file(file)))
