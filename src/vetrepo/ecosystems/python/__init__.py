"""Python: every installer's files are read into one list of requirements, and uv installs it."""

from collections.abc import Sequence

from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.python.inventory import registry, take_inventory
from vetrepo.ecosystems.python.lint import lint
from vetrepo.ecosystems.python.projects import NAME, declared, entry_points, find_projects
from vetrepo.ecosystems.python.running import PythonRunner
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile

__all__ = [
    "LANGUAGES",
    "NAME",
    "declared",
    "entry_points",
    "find_projects",
    "lint",
    "registry",
    "runner",
    "take_inventory",
]

LANGUAGES = frozenset({"python"})


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return PythonRunner(bench, code)
