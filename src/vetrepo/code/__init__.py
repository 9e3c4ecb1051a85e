"""One parse per file gives its functions, their metrics, its imports and its syntax marks."""

from typing import TYPE_CHECKING

from vetrepo.code.languages import language_of

if TYPE_CHECKING:
    from vetrepo.code.index import index_code

__all__ = ["index_code", "language_of"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Every worker process imports this package, and must not pay for the side that drives it."""
        if name != "index_code":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from vetrepo.code.index import index_code

        return index_code
