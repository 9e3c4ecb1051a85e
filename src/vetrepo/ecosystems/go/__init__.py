"""Go modules. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.compiled import CompiledRunner, registry_at
from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.go.modules import declared, entry_points, find_projects, take_inventory
from vetrepo.ecosystems.go.tool import GoTool
from vetrepo.ecosystems.inventory import Registry
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.programs import on_path
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.registries.compiled import go_proxy, gos_own_proxy
from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import Settings

__all__ = ["LANGUAGES", "NAME", "declared", "entry_points", "find_projects", "registry", "runner", "take_inventory"]

NAME = "go"
LANGUAGES = frozenset({"go"})


def registry(settings: Settings, progress: Progress) -> Registry:
    return registry_at(
        go_proxy()
        or gos_own_proxy(settings.cache_dir, on_path("go") or host_program(settings, "go-nocgo", "go", progress))
    )


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return CompiledRunner(bench, code, GoTool(bench, code))
