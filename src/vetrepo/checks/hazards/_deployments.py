"""The Compose files with which an application is kept running."""

from typing import Any

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase
from vetrepo.ecosystems.instructions.containers import compose_services

_NOT_DEPLOYED = ("*dev*", "*test*", "*local*", "*override*", "*ci.*", "*example*", "*e2e*")


def deployments(code: Codebase) -> dict[str, dict[str, dict[str, Any]]]:
    """The services of each, by its path."""
    files = code.paths("docker-compose*.y*ml", "compose*.y*ml")
    paths = [it for it in files if "prod" in it] or [it for it in files if not has_word(it, _NOT_DEPLOYED)]
    return {path: compose_services(code.snapshot, path) for path in paths}
