"""What Go, Rust and Java share: one build tool that fetches, compiles, tests, measures coverage and lints.

An ecosystem of this kind writes a `BuildTool`, and `CompiledRunner` does the rest.
"""

from vetrepo.ecosystems.compiled.runner import CompiledRunner
from vetrepo.ecosystems.compiled.tool import BuildTool, Selection
from vetrepo.ecosystems.inventory import Registry
from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

__all__ = ["BuildTool", "CompiledRunner", "Selection", "registry"]


def registry(settings: Settings, progress: Progress) -> Registry:
    raise UnavailableError("that is done only for Python's and JavaScript's packages.")
