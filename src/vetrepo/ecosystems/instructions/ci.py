"""The jobs of GitHub Actions, GitLab CI, CircleCI and Travis. Those that run tests come first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.containers import ports_of, started_by_hand, variables_of
from vetrepo.ecosystems.instructions.guide import Container, Guide, Kind, Purpose
from vetrepo.ecosystems.instructions.shell import UNKNOWN, Shell
from vetrepo.markup import dig, parse_yaml
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

_FILES = Globs(".github/workflows/*.yml .github/workflows/*.yaml .gitlab-ci.yml .travis.yml .circleci/config.yml")
_NOT_A_CHECK = Globs("*deploy* *release* *publish* *pages* *codeql* *stale*")
_SCRIPT_KEYS = ("before_install", "install", "before_script", "script")
_EXPRESSION = re.compile(r"\$\{\{(.*?)\}\}")
_OTHER_SYSTEM = re.compile(r"(?i)==\s*'(?:windows|macos)")


def read(snapshot: Snapshot) -> list[Guide]:
    paths = [file.path for file in snapshot.files if file.path.startswith(".") and file.path in _FILES]
    guides = []
    for path in sorted(paths, key=lambda name: (not re.search(r"test|\bci\b|main|python-|build", name), len(name)))[
        :30
    ]:
        with suppress(ValueError):
            document = dig(parse_yaml(snapshot.read_text(path), as_written=True), expect=dict)
            jobs = dig(document, "jobs", expect=dict) or {"": document, **document}
            guides += [_job(snapshot, path, str(name), document, dig(job, expect=dict)) for name, job in jobs.items()]
    tests = [guide for guide in guides if any(each.purpose is Purpose.TEST for each in guide.commands)]
    others = (each for each in guides if each not in tests and f"{each.path} {each.name}".lower() not in _NOT_A_CHECK)
    return [*tests, *(guide for guide in others if guide.commands)]


def _job(snapshot: Snapshot, path: str, name: str, document: dict[str, Any], job: dict[str, Any]) -> Guide:
    place, matrix = Location(path=path), dig(job, "strategy", "matrix", expect=dict)
    images = dig(job, "docker", expect=list)  # CircleCI runs the job in the first, and the rest beside it
    env = _variables(document, *images[:1], job)
    shell, runtimes = Shell(snapshot, env=env), dict[str, str]()
    default_folder = next(
        filter(None, (dig(each, "defaults", "run", "working-directory", expect=str) for each in (job, document))), "."
    )
    for step in dig(job, "steps", expect=list):
        step = dig(step, "run", expect=dict) or step
        for key, version in dig(step, "with", expect=dict).items():
            if str(key).endswith("-version") and UNKNOWN not in (version := _filled(str(version), matrix)):
                runtimes.setdefault(key.removesuffix("-version"), version)
        if not _OTHER_SYSTEM.search(dig(step, "if", expect=str)):
            inner = shell.child(_variables(step))
            inner.enter(dig(step, "working-directory", expect=str) or default_folder)
            inner.read(_filled(dig(step, "run", expect=str) or dig(step, "command", expect=str)), place)
    for key in _SCRIPT_KEYS:
        for line in dig(job, key, expect=list) or [dig(job, key, expect=str)]:
            shell.read(dig(line, expect=str), place)
    commands = tuple(shell.commands)
    for command in commands:
        env = {**command.env, **env} if command.purpose in (Purpose.SCHEMA, Purpose.START, Purpose.TEST) else env
    containers = (*_services(job, images[1:], matrix, env, place), *started_by_hand(commands))
    return Guide(Kind.CI, path, name, ".", commands, env, containers, runtimes)


def _services(
    job: dict[str, Any], images: list[Any], matrix: Mapping[str, Any], env: Mapping[str, str], place: Location
) -> Iterator[Container]:
    """GitHub names each, and the others list them. GitLab's are given the job's variables."""
    listed = [("", each) for each in (*dig(job, "services", expect=list), *images)]
    for host, service in (*dig(job, "services", expect=dict).items(), *listed):
        image = dig(service, expect=str) or dig(service, "image", expect=str) or dig(service, "name", expect=str)
        host = host or dig(service, "alias", expect=str) or image.partition(":")[0].rpartition("/")[2]
        yield Container(str(host), _filled(image, matrix), place, _variables(service) or env, ports_of(service))


def _variables(*levels: object) -> dict[str, str]:
    """Without those that come from the repository's secrets, or differ within its matrix."""
    found: dict[str, str] = {}
    for level in levels:
        for key in ("env", "variables", "environment"):
            given = dig(level, key, "global", expect=list) or dig(level, expect=dict).get(key)
            found |= {name: _filled(value, env=found) for name, value in variables_of(given).items()}
    return {name: value for name, value in found.items() if UNKNOWN not in value}


def _filled(text: str, matrix: Mapping[str, Any] | None = None, env: Mapping[str, str] | None = None) -> str:
    """GitHub's expressions, as far as they are plain. Of a matrix the last value counts, which is mostly the newest."""

    def value(expression: re.Match[str]) -> str:
        first, _, default = (part.strip() for part in expression[1].partition("||"))
        context, _, name = first.partition(".")
        if context == "matrix" and (values := dig(matrix, name, expect=list)) and isinstance(values[-1], str):
            return values[-1]
        if context == "env":
            return (env or {}).get(name, f"${{{name}}}")
        if context == "job" and ".ports[" in name:
            return name.partition("[")[2].strip("]'\"")
        return default[1:-1] if default.startswith("'") else "${EXPRESSION}"

    return _EXPRESSION.sub(value, text)
