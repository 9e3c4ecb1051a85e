"""The container images that a sub-project is built in and runs on, from its Dockerfiles and Compose files."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.containers import (
    COMPOSE_FILES,
    DOCKERFILES,
    compose_services,
    dockerfile_steps,
    expanded,
    home_of,
    variables_of,
)
from vetrepo.markup import dig
from vetrepo.records.files import NOT_THE_PRODUCT
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

_LTS = "argon boron carbon dubnium erbium fermium gallium hydrogen iron jod krypton"
NODE_NAMES = {name: str(4 + 2 * place) for place, name in enumerate(_LTS.split())}

# In the last part of an image's name, with its tag: `node:14`, `nodejs14-debian11`, `python-38`, `nginx:python3.7`.
_VERSIONS = {
    "node": rf"(?:^|[-:])node(?:js)?[-:]?(\d{{1,2}}|{'|'.join(NODE_NAMES)})(?![\da-z])",
    "python": r"(?:^|[-:])python[-:]?(2|3\.?\d{1,2})(?![\da-z])",
    "go": r"^golang:(1\.\d+(?:\.\d+)?)",
}
_NOT_DEPLOYED = re.compile(
    r"(?i)(?<![a-z])(?:dev|development|devcontainer|local|tests?|ci|e2e|docs?|lint|debug)(?![a-z])"
)


@dataclass(frozen=True)
class Image:
    reference: str
    location: Location
    runs: bool = True  # False for a stage that only builds


@dataclass(frozen=True)
class _Build:
    dockerfile: str
    arguments: Mapping[str, str] = field(default_factory=dict)
    target: str = ""


def runtime_pins(
    snapshot: Snapshot, project: Project, runtime: str, *, builds: bool = False
) -> list[tuple[str, Location]]:
    """The versions of `node`, `python` or `go` in the images that it runs on, or is built in too."""
    pins = []
    for image in _images(snapshot, project):
        name = image.reference.partition("@")[0].rpartition("/")[2].lower()
        if (image.runs or builds) and (found := re.search(_VERSIONS[runtime], name)):
            version = f"3.{found[1][1:].lstrip('.')}" if runtime == "python" and found[1] != "2" else found[1]
            pins.append((NODE_NAMES.get(version, version), image.location))
    return pins


def _images(snapshot: Snapshot, project: Project) -> Iterator[Image]:
    """From its own folder, or else from the nearest above it that has any."""
    paths = [file.path for file in snapshot.files if "file" in file.path.lower() or "compose" in file.path]
    dockerfiles = [path for path in paths if _is_deployed(snapshot, path, DOCKERFILES)]
    composed = [
        each for path in paths if _is_deployed(snapshot, path, COMPOSE_FILES) for each in _services(snapshot, path)
    ]
    homes = {home_of(path) for path in dockerfiles}
    home = project.path
    while home not in homes and home != ".":
        home = posixpath.dirname(home) or "."
    for path in (path for path in dockerfiles if home_of(path) == home):
        builds = [each for each in composed if isinstance(each, _Build) and each.dockerfile == path]
        for build in builds or [_Build(path)]:
            yield from _stages(snapshot.read_text(path), build)
    for each in composed:
        if isinstance(each, Image) and home_of(each.location.path) in (project.path, home):
            yield each


def _is_deployed(snapshot: Snapshot, path: str, kind: Globs) -> bool:
    return bool(
        posixpath.basename(path).lower() in kind
        and snapshot.role(path) not in NOT_THE_PRODUCT
        and not _NOT_DEPLOYED.search(path)
    )


def _stages(text: str, build: _Build) -> Iterator[Image]:
    """Only an `ARG` before the first `FROM` reaches a `FROM`. A stage that starts from another has that one's image."""
    values: dict[str, str] = {}
    stages: list[tuple[str, Location]] = []
    named: dict[str, tuple[str, Location]] = {}
    for instruction, value, line in dockerfile_steps(text):
        words = []
        with suppress(ValueError):
            words = shlex.split(value, comments=True) if instruction in ("ARG", "FROM") else []
        if instruction == "ARG" and not stages:
            for name, _, default in (word.partition("=") for word in words):
                values[name] = build.arguments.get(name) or expanded(default, values)
        elif instruction == "FROM" and (words := [word for word in words if not word.startswith("--")]):
            reference = expanded(words[0], values)
            place = Location(path=build.dockerfile, line=line)
            stages.append(named.get(reference.lower(), (reference, place)))
            named |= {name.lower(): stages[-1] for name in words[2:3]}
    for stage in stages:
        yield Image(*stage, runs=stage == named.get(build.target.lower(), stages[-1]))


def _services(snapshot: Snapshot, path: str) -> Iterator[Image | _Build]:
    text = snapshot.read_text(path)
    for service in compose_services(snapshot, path).values():
        if build := service.get("build"):
            yield _Build(build["dockerfile"], variables_of(build.get("args")), dig(build, "target", expect=str))
        elif image := dig(service, "image", expect=str):
            line = text.count("\n", 0, max(0, text.find(f"image: {image.partition(':')[0]}"))) + 1
            yield Image(image, Location(path=path, line=line))
