"""One parse per file gives its functions, their metrics, its imports and its syntax marks."""

from importlib import import_module
from typing import TYPE_CHECKING

from vetrepo.code.languages import language_of

if TYPE_CHECKING:
    from vetrepo.code.hotspot import hotspots
    from vetrepo.code.index import index_code

__all__ = ["hotspots", "index_code", "language_of"]

# Every worker process imports this package, and must not pay for the side that drives it.
_HOMES = {"hotspots": "hotspot", "index_code": "index"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
