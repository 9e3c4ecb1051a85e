"""Cargo's packages and workspaces. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.compiled import CompiledRunner, registry
from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.rust.cargo import Cargo
from vetrepo.ecosystems.rust.manifests import declared, entry_points, find_projects, take_inventory
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile

__all__ = ["LANGUAGES", "NAME", "declared", "entry_points", "find_projects", "registry", "runner", "take_inventory"]

NAME = "rust"
LANGUAGES = frozenset({"rust"})


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return CompiledRunner(bench, code, Cargo(bench, code))
