"""The job that runs the tests in GitHub Actions, GitLab CI or Travis."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.python.manifests import Manifests, dig
from vetrepo.ecosystems.python.sources.declaration import Declaration
from vetrepo.markup import parse_yaml

_CI_FILE = Globs(".github/workflows/*.yml .github/workflows/*.yaml .gitlab-ci.yml .travis.yml")
_SCRIPT_KEYS = ("before_install", "install", "before_script", "script")
_EXPRESSION = re.compile(r"\$\{\{.*?\}\}")


def read(manifests: Manifests, python: str) -> Declaration | None:
    paths = [file.path for file in manifests.snapshot.files if file.path in _CI_FILE]
    for path in sorted(paths, key=lambda name: (not re.search(r"test|\bci\b|main|python-|build", name), len(name))):
        with suppress(ValueError):
            document = dig(parse_yaml(manifests.snapshot.read_text(path)), expect=dict)
            for job in [*dig(document, "jobs", expect=dict).values(), document, *document.values()]:
                declaration = _job(manifests, path, dig(document, "env", expect=dict), dig(job, expect=dict))
                if declaration.commands:
                    return declaration
    return None


def _job(manifests: Manifests, path: str, shared_env: dict[str, Any], job: dict[str, Any]) -> Declaration:
    declaration = Declaration(path)
    env = shared_env | dig(job, "env", expect=dict) | dig(job, "variables", expect=dict)
    for script, folder, step_env in _steps(job):
        if manifests.project.path in (posixpath.normpath(folder), *re.findall(r"\bcd\s+(?:\./)?([\w./-]*\w)", script)):
            declaration.read_script(_EXPRESSION.sub("$", script), manifests)
            env |= step_env if declaration.commands else {}
    declaration.env |= {str(name): str(value) for name, value in env.items() if isinstance(value, str | int)}
    return declaration


def _steps(job: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    default_folder = dig(job, "defaults", "run", "working-directory", expect=str)
    for step in dig(job, "steps", expect=list):
        if not re.search(r"(?i)==\s*'(?:windows|macos)", dig(step, "if", expect=str)):
            folder = dig(step, "working-directory", expect=str) or default_folder
            yield dig(step, "run", expect=str), folder, dig(step, "env", expect=dict)
    for key in _SCRIPT_KEYS:
        lines = [line for line in dig(job, key, expect=list) if isinstance(line, str)]
        yield dig(job, key, expect=str) or "\n".join(lines), "", {}
