"""What the project files of a .NET solution declare."""

import posixpath
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from vetrepo.ecosystems.compiled.steps import folder_of, line_holding
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import RuntimeRange
from vetrepo.ecosystems.other.read_only import Reading, ReadOnly
from vetrepo.markup import parse_xml
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.versions import NUGET
from vetrepo.source import Snapshot

_PROJECTS = (".csproj", ".fsproj")
_SHARED = ("Directory.Build.props", "Directory.Packages.props", "packages.config")
_WEB = "Microsoft.AspNetCore.App"  # which the web SDK brings, at the version of .NET itself


def _manifests(snapshot: Snapshot) -> dict[str, str]:
    """Each outermost solution, and each project file that lies in none."""
    paths = [it.path for it in snapshot.files if it.path.endswith((".sln", ".slnx", *_PROJECTS)) and _is_own(it.role)]
    found: dict[str, str] = {}
    for path in sorted(paths, key=lambda it: (it.endswith(_PROJECTS), it.count("/"))):
        if not any(folder == "." or path.startswith(f"{folder}/") for folder in found):
            found[folder_of(path)] = path
    return found


def _read(snapshot: Snapshot, project: Project) -> Reading:
    paths = [it.path for it in snapshot.files if project.holds(it.path) and _is_own(it.role)]
    texts = {it: snapshot.read_text(it) for it in paths if it.endswith((*_PROJECTS, *_SHARED))}
    files = {path: root for path, text in texts.items() if (root := parse_xml(text)) is not None}
    values = {it.tag: it.text or "" for root in files.values() for it in root.iterfind("PropertyGroup/*")}
    values |= {
        it.get("Include", ""): it.get("Version", "") for root in files.values() for it in root.iter("PackageVersion")
    }
    wanted = [it for path, root in files.items() for it in _dependencies(root, values, path, texts[path])]
    programs = {
        path: root
        for path, root in files.items()
        if _is_web(root) or "exe" in root.findtext("*/OutputType", "").lower()
    }
    runtimes = []
    for path, root in sorted(programs.items(), key=lambda it: not _is_web(it[1]))[:1]:
        target = _filled(root.findtext("*/TargetFramework") or values.get("TargetFramework", ""), values)
        version = target.removeprefix("net").removeprefix("coreapp").partition("-")[0]
        place = Location(path=path, line=line_holding(texts[path], "<TargetFramework"))
        if "." in version and NUGET.key(version):  # the .NET Framework is `net48`
            runtimes.append(RuntimeRange(".NET", version, place))
        if _is_web(root):
            wanted.append(Dependency(name=_WEB, constraint=version, runtime=True, bound="local", location=place))
    owners = {posixpath.basename(path).partition(".")[0] for path in files} - {"Microsoft", "System"}
    return Reading(
        Declared(
            tuple({it.name: it for it in sorted(wanted, key=lambda it: it.runtime)}.values()),
            library=not programs and not any(it.name.startswith("Microsoft.AspNet.") for it in wanted),
            lock_file=next((it for it in paths if it.endswith("packages.lock.json")), None),
            unreadable=tuple(texts.keys() - files.keys()),
        ),
        runtimes=tuple(runtimes),
        private=frozenset(it.name for it in wanted if it.name.partition(".")[0] in owners),
    )


def _dependencies(root: Element, values: Mapping[str, str], path: str, text: str) -> Iterator[Dependency]:
    references = [*root.iter("PackageReference"), *root.iter("package")]
    is_for_tests = (
        any(it.get("Include") == "Microsoft.NET.Test.Sdk" for it in references)
        or "test" in posixpath.basename(path).lower()
    )
    for it in references:
        if name := it.get("Include") or it.get("id"):
            version = _filled(
                it.get("Version") or it.get("version") or it.findtext("Version") or values.get(name, ""), values
            )
            is_a_tool = (it.get("PrivateAssets") or it.findtext("PrivateAssets", "")).lower() == "all"
            yield Dependency(
                name=name,
                constraint=version,
                runtime=not (is_for_tests or is_a_tool),
                bound="open" if version == "*" else "ranged" if "*" in version or "," in version else "pinned",
                location=Location(path=path, line=line_holding(text, f'"{name}"')),
            )


def _filled(text: str, values: Mapping[str, str]) -> str:
    text = text.strip()
    return (values.get(text[2:-1], "").strip() if text.startswith("$(") else text)[:200]


def _is_web(root: Element) -> bool:
    return root.get("Sdk", "").startswith("Microsoft.NET.Sdk.Web")


def _is_own(role: Role) -> bool:
    return role not in (Role.VENDORED, Role.EXAMPLE, Role.DOCS)


DOTNET = ReadOnly("dotnet", frozenset({"csharp", "fsharp"}), NUGET, "NuGet", _manifests, _read)
