"""Cargo's packages and workspaces. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.compiled import CompiledRunner, registry_at
from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.inventory import Registry
from vetrepo.ecosystems.rust.cargo import Cargo
from vetrepo.ecosystems.rust.manifests import declared, entry_points, find_projects, take_inventory
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.programs import on_path
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.registries.compiled import cargo_registry, cargos_own_registry
from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import Settings

__all__ = ["LANGUAGES", "NAME", "declared", "entry_points", "find_projects", "registry", "runner", "take_inventory"]

NAME = "rust"
LANGUAGES = frozenset({"rust"})


def registry(settings: Settings, progress: Progress) -> Registry:
    return registry_at(
        cargo_registry()
        or cargos_own_registry(
            settings.cache_dir, on_path("cargo") or host_program(settings, "rust", "cargo", progress)
        )
    )


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return CompiledRunner(bench, code, Cargo(bench, code))
