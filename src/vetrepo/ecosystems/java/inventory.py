"""A Java project's third-party packages. Most have their versions set elsewhere, so the user's repository is asked."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from xml.etree.ElementTree import Element

from vetrepo.ecosystems.compiled.steps import folder_of, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Inventory, Resolved, Usage
from vetrepo.ecosystems.java.manifests import is_maven, manifests_of, platforms_of
from vetrepo.ecosystems.java.poms import Coordinates, Fetch, Model, Need, Resolver, name_of
from vetrepo.errors import UnavailableError
from vetrepo.markup import parse_xml
from vetrepo.programs import on_path
from vetrepo.records.audit import Package, Scope
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries import Index
from vetrepo.registries.compiled import maven_central, maven_mirror
from vetrepo.registries.maven import pom_of
from vetrepo.registries.versions import MAVEN
from vetrepo.registries.web import SECONDS, Web
from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import Network, Settings
from vetrepo.source import Snapshot

_GROUP = re.compile(r"""(?m)(?:<groupId>|^[ \t]*group\s*=?\s*['"])\s*([\w.-]+)""")
# Many owners publish under each of these, so two words do not name one.
_SHARED = ("org.springframework", "org.apache", "org.eclipse", "com.google", "com.github", "io.github", "io.quarkus")


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    manifests = manifests_of(snapshot, project)
    direct = tuple(each for each in declared.dependencies if each.bound != "local")
    locked = tuple(_in_lock_files(snapshot, manifests, direct))
    is_private = privacy(manifests)
    return Inventory(
        MAVEN,
        direct=direct,
        locked=locked,
        is_private=is_private,
        usage=Usage(None, None, frozenset()),
        whole=bool(locked),
        binds_users=bool(locked),
        foreign=tuple(each.name for each in declared.dependencies if each.bound == "local"),
        resolve=None if locked else partial(_resolve, snapshot, project, direct, is_private),
    )


def repository(settings: Settings, progress: Progress) -> Index:
    """Raises `UnavailableError`."""
    return maven_mirror() or maven_central(
        settings.cache_dir, on_path("mvn") or host_program(settings, "maven", "mvn", progress)
    )


def privacy(manifests: Mapping[str, str]) -> Callable[[str], bool]:
    """What shares the first two words of its own group is taken for its owner's."""
    groups = (
        _GROUP.search(re.sub(r"(?s)<parent>.*?</parent>", "", text).partition("<dependenc")[0])
        for text in manifests.values()
    )
    words = next((group[1] for group in groups if group), "").split(".")
    owner = ".".join(words[: 3 if ".".join(words[:2]) in _SHARED else 2])
    return lambda name: bool(owner) and name.startswith((f"{owner}.", f"{owner}:"))


def _in_lock_files(snapshot: Snapshot, manifests: Mapping[str, str], direct: Sequence[Dependency]) -> Iterator[Package]:
    """Gradle's, which name the classpaths that each package is on."""
    places = {each.name: each.location for each in direct}
    for path in manifests_named(snapshot, "gradle.lockfile"):
        text = snapshot.read_text(path) if folder_of(path) in map(folder_of, manifests) else ""
        for name, version, classpaths in re.findall(r"(?m)^([\w.-]+:[\w.-]+):([^=\s]+)=(\S*)", text):
            scope = Scope.RUNTIME if "runtimeClasspath" in classpaths.split(",") else Scope.DEVELOPMENT
            place = places.get(name, Location(path=path))
            yield Package(
                name=name, version=version, basis="locked", scope=scope, direct=name in places, location=place
            )


def _resolve(
    snapshot: Snapshot,
    project: Project,
    direct: Sequence[Dependency],
    is_private: Callable[[str], bool],
    settings: Settings,
    progress: Progress,
) -> Resolved:
    """A Gradle script is a program, so reading one never gives the whole."""
    local = cache(lambda path: parse_xml(snapshot.read_text(path)))
    own = {name_of(pom): path for path in manifests_named(snapshot, "pom.xml") if (pom := local(path)) is not None}
    resolver = Resolver(_fetcher(is_private, settings, progress), local, own)
    manifests = manifests_of(snapshot, project)
    if is_maven(project):
        roots = [resolver.model_at(path) for path in manifests]
    else:
        needs = tuple(Need(each.name, each.constraint) for each in direct if each.runtime)
        boms = tuple(Need(*each, scope="import") for each in platforms_of(snapshot, project, manifests))
        roots = [resolver.with_boms(Model(needs, boms))]
    places = {each.name: each.location for each in direct}
    packages = tuple(
        Package(
            name=each.name,
            version=each.version,
            basis="pinned",
            scope=Scope.RUNTIME,
            direct=each.name == each.through,
            location=places.get(each.through, Location(path=project.manifest or project.path)),
        )
        for root in roots
        for each in resolver.shipped(root)
        if each.name not in own
    )
    return Resolved(packages, whole=resolver.whole and is_maven(project))


def _fetcher(is_private: Callable[[str], bool], settings: Settings, progress: Progress) -> Fetch:
    poms: dict[Coordinates, Element] = {}
    asked: set[Coordinates] = set()

    @cache
    def asking() -> Callable[[Sequence[Coordinates]], Mapping[Coordinates, Element]]:
        with suppress(UnavailableError):
            if settings.network is not Network.NONE:
                index = repository(settings, progress)
                web = Web("the versions that Maven would choose", SECONDS, progress)
                return partial(web.each, lambda each: pom_of(each[0], each[1], index, web, settings.cache_dir))
        return lambda _: {}

    def fetch(wanted: Sequence[Coordinates]) -> Mapping[Coordinates, Element]:
        if new := [each for each in wanted if each not in asked and not is_private(each[0])]:
            asked.update(new)
            poms.update(asking()(new))
        return poms

    return fetch
