"""What Go, Rust and Java share: one build tool that fetches, compiles, tests, measures coverage and lints.

An ecosystem of this kind writes a `BuildTool`, and `CompiledRunner` does the rest.
"""

from vetrepo.ecosystems.compiled.runner import CompiledRunner
from vetrepo.ecosystems.compiled.tool import BuildTool, Selection
from vetrepo.ecosystems.inventory import Registry
from vetrepo.registries import Index

__all__ = ["BuildTool", "CompiledRunner", "Selection", "registry_at"]


def registry_at(index: Index) -> Registry:
    return Registry(serving=lambda name: [index], keeps_private=lambda names: set())
