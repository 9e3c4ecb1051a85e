"""JavaScript and TypeScript: packages, workspaces, static sites and bare scripts. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.node.deno import DenoProject, settings_file
from vetrepo.ecosystems.node.dependencies import declared, entry_points
from vetrepo.ecosystems.node.inventory import registry, take_inventory
from vetrepo.ecosystems.node.loose_files import LooseFiles
from vetrepo.ecosystems.node.oxlint import lint
from vetrepo.ecosystems.node.package_runner import PackageRunner
from vetrepo.ecosystems.node.projects import LANGUAGES, find_projects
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

NAME = "node"


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    if bench.project.manifest:
        return PackageRunner(bench, code)
    return DenoProject(bench, code) if settings_file(bench) else LooseFiles(bench, code)
