"""What `pom.xml` and Gradle's scripts declare. A script is a program, so only its usual spellings are read."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from xml.etree.ElementTree import Element

from vetrepo.ecosystems.compiled.steps import folder_of, line_holding, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.java.poms import name_of
from vetrepo.markup import parse_toml, parse_xml
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

_POM = "pom.xml"
_SCRIPTS = ("settings.gradle", "settings.gradle.kts", "build.gradle", "build.gradle.kts")
_CATALOGUE = "gradle/libs.versions.toml"
_TAKEN_IN = ("groovy", "scala", "sql", "c", "cpp")
_PROPERTY = re.compile(r"\$\{([\w.-]+)\}|\$(\w+)")
_ASSIGNMENT = re.compile(r"""(?m)^[ \t]*(?:def |val |ext\.)?([\w.]+)[ \t]*=[ \t]*['"]?([\w.+-]+)""")
_IN_A_SCRIPT = re.compile(
    r"""(?m)^[ \t]*(\w*?(?i:implementation|api|compile(?:Only)?|runtime(?:Only)?|annotationProcessor))[ \t(]+"""
    r"""(?:['"]([\w.-]+:[\w.-]+)(?::([^:@'"]+))?|libs\.([\w.]+)"""
    r"""|group\W+([\w.-]+)\W+name\W+([\w.-]+)(?:\W+version\W*?['"]([^'"]+))?)"""
)
_PLATFORM = re.compile(r"""(?:[pP]latform|mavenBom)[ (]+['"]([\w.-]+:[\w.-]+):([^'"]+)""")
_SPRING_PLUGIN = re.compile(r"""(?:org\.springframework\.boot['"][) ]+version[ (]+['"]|boot-gradle-plugin:)([^'"]+)""")
_SPRING_BOM = "org.springframework.boot:spring-boot-dependencies"
_RELEASED_AS_A_WHOLE = ("org.springframework.boot", "io.quarkus")
_WRITES_THE_MAIN = ("quarkus-maven-plugin", "'io.quarkus'", '"io.quarkus"', "io.ktor.server.netty.EngineMain")
_IMPORTED = "dependencyManagement/dependencies/dependency[scope='import']"
_RELEASE = re.compile(
    r"(?:<(?:maven\.compiler\.)?(?:release|source|target)>|<(?:java|jdk)[.-]?[vV]ersion>|JavaLanguageVersion\.of\("
    r"""|jvmToolchain\(|(?:source|target)Compatibility\W+(?:JavaVersion\.VERSION_)?)\s*(?:1[._])?(\d{1,2})\b"""
)


def find_projects(snapshot: Snapshot) -> list[Project]:
    """Where a folder has both, Maven is used: it needs less."""
    projects: list[Project] = []
    members: set[str] = set()
    found = manifests_named(snapshot, _POM, *_SCRIPTS)
    for path in sorted(found, key=lambda path: (path.count("/"), not path.endswith(_POM))):
        if folder_of(path) not in members and "/src/" not in f"/{path}":
            projects.append(Project(path=folder_of(path), ecosystem="java", manifest=path, takes_in=_TAKEN_IN))
            members.update(map(folder_of, manifests_of(snapshot, projects[-1])))
    return projects


def is_maven(project: Project) -> bool:
    return posixpath.basename(project.manifest or "") == _POM


def manifests_of(snapshot: Snapshot, project: Project) -> dict[str, str]:
    """The text of its own and of its modules'."""
    if not is_maven(project):
        scripts = [path for path in manifests_named(snapshot, *_SCRIPTS) if project.holds(path)]
        has_modules = any(project.relative(path).startswith("settings.") for path in scripts)
        return {path: snapshot.read_text(path) for path in scripts if has_modules or folder_of(path) == project.path}
    texts: dict[str, str] = {}
    waiting = [project.file(_POM)]
    while waiting:
        if (path := waiting.pop(0)) not in texts and snapshot.has(path):
            texts[path] = snapshot.read_text(path)
            modules = re.findall(r"<module>\s*([^<\s]+?)(?:/pom\.xml)?\s*</module>", texts[path])
            waiting += [posixpath.normpath(f"{folder_of(path)}/{module}/{_POM}") for module in modules]
    return texts


def java_release(manifests: Mapping[str, str]) -> int | None:
    """The newest that any module is written for."""
    return max((int(number) for text in manifests.values() for number in _RELEASE.findall(text)), default=None)


def declared(snapshot: Snapshot, project: Project, code: Sequence[CodeFile]) -> Declared:
    manifests = manifests_of(snapshot, project)
    poms = {path: parse_xml(text) for path, text in manifests.items()} if is_maven(project) else {}
    readable = {path: pom for path, pom in poms.items() if pom is not None}
    found = _in_poms(readable, manifests) if poms else _in_scripts(snapshot, project, manifests)
    lock = project.file("gradle.lockfile")
    has_a_main = any(file.is_entry_point and file.role is Role.PRODUCT for file in code)
    return Declared(
        tuple({each.name: each for each in sorted(found, key=lambda each: each.runtime)}.values()),
        library=not (has_a_main or any(mark in text for text in manifests.values() for mark in _WRITES_THE_MAIN)),
        lock_file=lock if snapshot.has(lock) else None,
        unreadable=tuple(path for path in poms if path not in readable),
        name=name_of(own) if (own := readable.get(project.manifest or "")) is not None else "",
    )


def entry_points(snapshot: Snapshot, project: Project) -> list[str]:
    return []  # the index finds each `main` method


def _in_poms(poms: Mapping[str, Element], texts: Mapping[str, str]) -> Iterator[Dependency]:
    values = {each.tag: each.text or "" for pom in poms.values() for each in pom.iterfind("properties/*")}
    own = {pom.findtext("artifactId", "").strip() for pom in poms.values()}
    managed = {
        name_of(each): each.findtext("version", "")
        for pom in poms.values()
        for each in pom.iterfind("dependencyManagement/dependencies/dependency")
    }
    above = (it for pom in poms.values() for where in ("parent", _IMPORTED) for it in pom.iterfind(where))
    trains = _release_trains(
        (_filled(name_of(it), values), _filled(it.findtext("version", ""), values)) for it in above
    )
    for path, pom in poms.items():
        for each in pom.iterfind("dependencies/dependency"):
            name, scope = _filled(name_of(each), values), each.findtext("scope", "compile").strip()
            version = _filled(each.findtext("version") or managed.get(name_of(each), ""), values)
            version = version or trains.get(name.partition(":")[0], "")
            if (artifact := name.partition(":")[2]) not in own:
                place = Location(path=path, line=line_holding(texts[path], f">{artifact}<"))
                dependency = _dependency(name, version, scope in ("compile", "runtime", "system"), place)
                yield dependency.model_copy(update={"bound": "local"}) if scope == "system" else dependency


def _in_scripts(snapshot: Snapshot, project: Project, scripts: Mapping[str, str]) -> Iterator[Dependency]:
    values = _script_values(snapshot, project, scripts)
    catalogue = dict(_catalogue(snapshot.read_text(project.file(_CATALOGUE))))
    trains = _release_trains(platforms_of(snapshot, project, scripts))
    for path, text in scripts.items():
        for match in _IN_A_SCRIPT.finditer(text):
            use, name, version, alias, group, artifact, long_version = match.groups("")
            name, version = catalogue.get(alias, (f"{group}:{artifact}" if group else name, version or long_version))
            if name:
                runtime = use in ("implementation", "api", "compile", "runtime", "runtimeOnly")
                place = Location(path=path, line=text.count("\n", 0, match.start()) + 1)
                yield _dependency(
                    name, _filled(version, values) or trains.get(name.partition(":")[0], ""), runtime, place
                )


def _release_trains(parents: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The version of each group that is released as a whole, with its parent or its BOM."""
    groups = {name.partition(":")[0].removesuffix(".platform"): version for name, version in parents}
    return {group: groups[group] for group in _RELEASED_AS_A_WHOLE if group in groups}


def _script_values(snapshot: Snapshot, project: Project, scripts: Mapping[str, str]) -> dict[str, str]:
    settings = [snapshot.read_text(project.file("gradle.properties")), *scripts.values()]
    return dict(pair for text in settings for pair in _ASSIGNMENT.findall(text))


def platforms_of(snapshot: Snapshot, project: Project, scripts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The name and version of each BOM that a Gradle build takes versions from."""
    values = _script_values(snapshot, project, scripts)
    for text in scripts.values():
        yield from ((name, _filled(version, values)) for name, version in _PLATFORM.findall(text))
        yield from ((_SPRING_BOM, _filled(version, values)) for version in _SPRING_PLUGIN.findall(text))


def _catalogue(text: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each library's alias as a script spells it, with its name and version."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        tables = parse_toml(text)
        for alias, entry in tables["libraries"].items():
            if isinstance(entry, str):
                name, _, version = entry.rpartition(":") if entry.count(":") > 1 else (entry, "", "")
            else:
                name, version = entry.get("module") or f"{entry['group']}:{entry['name']}", entry.get("version", "")
            version = version if isinstance(version, str) else tables.get("versions", {}).get(version.get("ref"))
            yield alias.replace("-", ".").replace("_", "."), (str(name), version if isinstance(version, str) else "")


def _dependency(name: str, version: str, runtime: bool, location: Location) -> Dependency:
    """One with no version has it fixed by a parent or a platform."""
    is_open = version in Globs("+ LATEST RELEASE latest.?*")
    is_range = version in Globs("[[(]*,* *+ *-SNAPSHOT")
    return Dependency(
        name=name,
        constraint=version,
        runtime=runtime,
        bound="open" if is_open else "ranged" if is_range else "pinned",
        location=location,
    )


def _filled(text: str, values: Mapping[str, str]) -> str:
    return _PROPERTY.sub(lambda match: values.get(match[1] or match[2], match[0]).strip(), text.strip())[:200]
