"""The container images that a sub-project is built in and runs on, from its Dockerfiles and Compose files."""

import io
import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from dotenv import dotenv_values

from vetrepo.markup import parse_yaml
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
_DOCKERFILE = re.compile(r"(?i)(?:[\w.-]+\.)?(?:docker|container)file(?:[.-](?!dockerignore$)[\w.-]+)?")
_COMPOSE = re.compile(r"(?:docker-)?compose(?:[.-][\w.-]+)?\.ya?ml")
_NOT_DEPLOYED = re.compile(
    r"(?i)(?<![a-z])(?:dev|development|devcontainer|local|tests?|ci|e2e|docs?|lint|debug)(?![a-z])"
)
_DEPLOYMENT_FOLDER = re.compile(r"(?:^|/)\.?(?:docker|deploy|deployment|compose|containers?|infra|ops|build)(?:/.*)?$")
_VARIABLE = re.compile(r"\$(?:(\w+)|\{(\w+)(?:(:?[-+?])([^{}]*))?\})")
_LONGEST = 300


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
    dockerfiles = [path for path in paths if _is_deployed(snapshot, path, _DOCKERFILE)]
    composed = [each for path in paths if _is_deployed(snapshot, path, _COMPOSE) for each in _services(snapshot, path)]
    homes = {_home(path) for path in dockerfiles}
    home = project.path
    while home not in homes and home != ".":
        home = posixpath.dirname(home) or "."
    for path in (path for path in dockerfiles if _home(path) == home):
        builds = [each for each in composed if isinstance(each, _Build) and each.dockerfile == path]
        for build in builds or [_Build(path)]:
            yield from _stages(snapshot.read_text(path), build)
    for each in composed:
        if isinstance(each, Image) and _home(each.location.path) in (project.path, home):
            yield each


def _is_deployed(snapshot: Snapshot, path: str, kind: re.Pattern[str]) -> bool:
    return bool(
        kind.fullmatch(posixpath.basename(path))
        and snapshot.role(path) not in NOT_THE_PRODUCT
        and not _NOT_DEPLOYED.search(path)
    )


def _home(path: str) -> str:
    """The folder whose code it serves: `api` for `api/docker/Dockerfile`."""
    return _DEPLOYMENT_FOLDER.sub("", posixpath.dirname(path)) or "."


def _stages(text: str, build: _Build) -> Iterator[Image]:
    """Only an `ARG` before the first `FROM` reaches a `FROM`. A stage that starts from another has that one's image."""
    from dockerfile_parse import DockerfileParser  # type: ignore[import-untyped]

    values: dict[str, str] = {}
    stages: list[tuple[str, Location]] = []
    named: dict[str, tuple[str, Location]] = {}
    for step in DockerfileParser(fileobj=io.BytesIO(text.encode(errors="replace"))).structure:
        words = []
        with suppress(ValueError):
            words = shlex.split(step["value"], comments=True) if step["instruction"] in ("ARG", "FROM") else []
        if step["instruction"] == "ARG" and not stages:
            for name, _, default in (word.partition("=") for word in words):
                values[name] = build.arguments.get(name) or _expanded(default, values)
        elif step["instruction"] == "FROM" and (words := [word for word in words if not word.startswith("--")]):
            reference = _expanded(words[0], values)
            place = Location(path=build.dockerfile, line=step["startline"] + 1)
            stages.append(named.get(reference.lower(), (reference, place)))
            named |= {name.lower(): stages[-1] for name in words[2:3]}
    for stage in stages:
        yield Image(*stage, runs=stage == named.get(build.target.lower(), stages[-1]))


def _services(snapshot: Snapshot, path: str) -> Iterator[Image | _Build]:
    folder, text = posixpath.dirname(path), snapshot.read_text(path)
    settings = io.StringIO(snapshot.read_text(posixpath.join(folder, ".env")))
    values = {name: value or "" for name, value in dotenv_values(stream=settings, interpolate=False).items()}
    document: Any = None
    with suppress(ValueError, TypeError, AttributeError, KeyError):
        document = parse_yaml(text)
        for service in filter(None, document["services"].values()):
            if build := service.get("build"):
                build = build if isinstance(build, dict) else {"context": build}
                given = build.get("args") or {}
                pairs = given.items() if isinstance(given, dict) else (each.partition("=")[::2] for each in given)
                file = posixpath.join(folder, build.get("context", "."), build.get("dockerfile", "Dockerfile"))
                arguments = {name: _expanded(_as_written(value, name, text), values) for name, value in pairs}
                yield _Build(posixpath.normpath(file), arguments, _expanded(build.get("target", ""), values))
            elif image := service.get("image"):
                line = text.count("\n", 0, max(0, text.find(image))) + 1
                yield Image(_expanded(image, values), Location(path=path, line=line))


def _as_written(value: object, name: str, text: str) -> str:
    """YAML reads `3.10` as the number 3.1."""
    written = re.search(rf"{re.escape(name)}: *([\d.]+)", text) if isinstance(value, float) else None
    return written[1] if written else str(value or "")


def _expanded(text: str, values: Mapping[str, str]) -> str:
    """`$A`, `${A}`, `${A:-default}` and `${A:+other}`, as both Docker and Compose read them."""

    def value(match: re.Match[str]) -> str:
        known, operator = values.get(match[1] or match[2], ""), (match[3] or "")[-1:]
        return (match[4] if known else "") if operator == "+" else known or (match[4] if operator == "-" else "")

    for _ in range(3):  # a default may hold a variable
        text = _VARIABLE.sub(value, text[:_LONGEST])
    return text[:_LONGEST]
