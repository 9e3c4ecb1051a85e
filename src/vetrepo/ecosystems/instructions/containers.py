"""What Dockerfiles, Compose files and dev containers run, and the servers that they start beside it."""

import io
import json
import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import json5

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.guide import Command, Container, Guide, Kind, Purpose
from vetrepo.ecosystems.instructions.own_files import folder_of, own_files
from vetrepo.ecosystems.instructions.shell import Shell
from vetrepo.markup import dig, parse_env, parse_yaml
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

DOCKERFILES = Globs("dockerfile containerfile *.dockerfile dockerfile[.-]* containerfile[.-]*")
COMPOSE_FILES = Globs("compose.y*ml compose[.-]*.y*ml docker-compose*.y*ml local.yml")
_DEPLOYMENT_FOLDER = re.compile(
    r"(?:^|/)\.?(?:docker|deploy|deployment|compose|containers?|devcontainer|infra|ops|build)(?:/.*)?$"
)
_VARIABLE = re.compile(r"\$(?:(\w+)|\{(\w+)(?:(:?[-+?])([^{}]*))?\})")
_FIRST_RUN = "/docker-entrypoint-initdb.d"
_LONGEST = 300


def read(snapshot: Snapshot) -> Iterator[Guide]:
    for path in sorted(own_files(snapshot, COMPOSE_FILES), key=lambda path: "prod" in path or "test" in path):
        yield from _compose(snapshot, path)
    for path in own_files(snapshot, DOCKERFILES):
        yield _dockerfile(snapshot, path)
    for path in own_files(snapshot, Globs("devcontainer.json .devcontainer.json")):
        yield from _dev_container(snapshot, path)


def home_of(path: str) -> str:
    """The folder whose code it serves: `api` for `api/docker/Dockerfile`."""
    return _DEPLOYMENT_FOLDER.sub("", posixpath.dirname(path)) or "."


def dockerfile_steps(text: str) -> list[tuple[str, str, int]]:
    """Each instruction, with what follows it and its line."""
    from dockerfile_parse import DockerfileParser  # type: ignore[import-untyped]

    steps = DockerfileParser(fileobj=io.BytesIO(text.encode(errors="replace"))).structure
    return [(step["instruction"], step["value"], step["startline"] + 1) for step in steps]


def compose_services(snapshot: Snapshot, path: str) -> dict[str, dict[str, Any]]:
    """With the variables of the `.env` beside it filled in, and `build` in its long form."""
    values = _env_file(snapshot, posixpath.join(posixpath.dirname(path), ".env"))

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(each) for key, each in value.items()}
        return list(map(filled, value)) if isinstance(value, list) else expanded(value or "", values)

    with suppress(ValueError, TypeError, RecursionError):
        services = dig(parse_yaml(snapshot.read_text(path), as_written=True), "services", expect=dict)
        found = {str(name): filled(each) for name, each in services.items() if isinstance(each, dict)}
        for service in (each for each in found.values() if each.get("build")):
            build = dig(service, "build", expect=dict) or {"context": service["build"]}
            context = posixpath.join(posixpath.dirname(path), dig(build, "context", expect=str))
            file = posixpath.join(context, dig(build, "dockerfile", expect=str) or "Dockerfile")
            service["build"] = build | {"context": posixpath.normpath(context), "dockerfile": posixpath.normpath(file)}
        return found
    return {}


def expanded(text: str, values: Mapping[str, str]) -> str:
    """`$A`, `${A}`, `${A:-default}` and `${A:+other}`, as both Docker and Compose read them."""

    def value(match: re.Match[str]) -> str:
        known, operator = values.get(match[1] or match[2], ""), (match[3] or "")[-1:]
        return (match[4] if known else "") if operator == "+" else known or (match[4] if operator == "-" else "")

    for _ in range(3):  # a default may hold a variable
        text = _VARIABLE.sub(lambda match: value(match)[:_LONGEST], text[: 10 * _LONGEST])
    return text


def variables_of(given: object) -> dict[str, str]:
    """A table, or a list of `NAME=value`."""
    listed = (dig(each, expect=str).partition("=")[::2] for each in dig(given, expect=list))
    pairs = (*dig(given, expect=dict).items(), *listed)
    return {name: value for name, value in pairs if str(name).isidentifier() and isinstance(value, str) and value}


def ports_of(service: object) -> dict[int, int]:
    pairs = (str(each).partition("/")[0].split(":")[-2:] for each in dig(service, "ports", expect=list))
    return {int(pair[-1]): int(pair[0]) for pair in pairs if all(each.isdecimal() and len(each) < 6 for each in pair)}


def started_by_hand(commands: Sequence[Command]) -> Iterator[Container]:
    """The databases that `docker run` starts."""
    for command in (each for each in commands if each.bare[:2] in (("docker", "run"), ("podman", "run"))):
        options = list(zip(command.bare, command.bare[1:], strict=False))
        variables = variables_of([value for option, value in options if option in ("-e", "--env")])
        ports = ports_of({"ports": [value for option, value in options if option in ("-p", "--publish")]})
        images = (word for before, word in options if before != "--name" and "=" not in word)
        containers = (Container("localhost", image, command.location, variables, ports) for image in images)
        yield from [each for each in containers if each.database][-1:]


def _compose(snapshot: Snapshot, path: str) -> Iterator[Guide]:
    place, beside = Location(path=path), []
    for name, service in compose_services(snapshot, path).items():
        files = dig(service, "env_file", expect=list) or [dig(service, "env_file", expect=str)]
        variables = {key: value for file in files for key, value in _env_file(snapshot, _beside(path, file)).items()}
        variables |= variables_of(service.get("environment"))
        if build := service.get("build"):
            home = home_of(build["dockerfile"]) if snapshot.has(build["dockerfile"]) else "."
            shell = Shell(snapshot, max(home_of(f"{build['context']}/"), home, key=len), dict(variables))
            folder = shell.folder
            shell.read(" ".join(_as_shell(service.get(key)) for key in ("entrypoint", "command")), place)
            yield Guide(Kind.COMPOSE, path, name, folder, tuple(shell.commands), variables)
        elif image := dig(service, "image", expect=str):
            mounts = (dig(each, expect=str).split(":") for each in dig(service, "volumes", expect=list))
            given = [_beside(path, mount[0]) for mount in mounts if mount[1:] and mount[1].startswith(_FIRST_RUN)]
            first_run = (
                file.path for each in given for file in snapshot.files if each in (file.path, folder_of(file.path))
            )
            beside.append(Container(name, image, place, variables, ports_of(service), tuple(first_run)))
    yield Guide(Kind.COMPOSE, path, folder=home_of(path), containers=tuple(beside))


def _dockerfile(snapshot: Snapshot, path: str) -> Guide:
    shell = Shell(snapshot, home := home_of(path))
    last: dict[str, str] = {}
    place = Location(path=path)
    for instruction, value, line in dockerfile_steps(snapshot.read_text(path)):
        here = Location(path=path, line=line)
        if instruction in ("ENV", "ARG"):
            name, _, rest = value.partition(" ")
            assignments = value if "=" in name else f"{name}={shlex.quote(rest.strip())}" * bool(rest)
            shell.read(f"export {assignments}" if instruction == "ENV" else assignments, here)
        elif instruction == "WORKDIR":
            shell.folder = home
            shell.enter(value.strip("/").partition("/")[2] if value.startswith("/") else value)
        elif instruction == "RUN":
            while value.startswith("--"):  # such as `--mount`
                value = value.partition(" ")[2].lstrip()
            replace(shell.child(), local=dict(shell.local)).read(_as_shell(value), here)
        elif instruction in ("ENTRYPOINT", "CMD"):
            last[instruction], place = _as_shell(value), here
    built = len(shell.commands)
    shell.read(f"{last.get('ENTRYPOINT', '')} {last.get('CMD', '')}", place)
    commands = shell.commands
    if len(commands) > built and commands[-1].purpose is Purpose.OTHER:
        commands[-1] = replace(commands[-1], purpose=Purpose.START)
    return Guide(Kind.DOCKERFILE, path, folder=home, commands=tuple(commands), variables=shell.env)


def _dev_container(snapshot: Snapshot, path: str) -> Iterator[Guide]:
    with suppress(ValueError, RecursionError):
        document = dig(json5.loads(snapshot.read_text(path)[:20_000]), expect=dict)
        variables = variables_of(document.get("containerEnv")) | variables_of(document.get("remoteEnv"))
        shell = Shell(snapshot, home_of(path), {name: value for name, value in variables.items() if "$" not in value})
        for key in ("onCreateCommand", "updateContentCommand", "postCreateCommand", "postStartCommand"):
            for script in dig(document, key, expect=dict).values() or [document.get(key)]:
                shell.child().read(_as_shell(script), Location(path=path))
        yield Guide(Kind.DEV_CONTAINER, path, folder=shell.folder, commands=tuple(shell.commands), variables=shell.env)


def _as_shell(command: object) -> str:
    """A line of shell, or a list of words, which a Dockerfile writes as JSON."""
    if isinstance(command, str) and command.startswith("["):
        with suppress(ValueError, RecursionError):
            command = json.loads(command)
    return shlex.join(map(str, command)) if isinstance(command, list) else dig(command, expect=str)


def _beside(path: str, name: object) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), dig(name, expect=str)))


def _env_file(snapshot: Snapshot, path: str) -> dict[str, str]:
    return variables_of(parse_env(snapshot.read_text(path)))
