"""Go modules. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.compiled import CompiledRunner, registry
from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.go.modules import declared, entry_points, find_projects, take_inventory
from vetrepo.ecosystems.go.tool import GoTool
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile

__all__ = ["LANGUAGES", "NAME", "declared", "entry_points", "find_projects", "registry", "runner", "take_inventory"]

NAME = "go"
LANGUAGES = frozenset({"go"})


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return CompiledRunner(bench, code, GoTool(bench, code))
