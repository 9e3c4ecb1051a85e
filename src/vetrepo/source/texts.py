"""The text of a listing's files, for the questions that are asked before there is a snapshot."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

from vetrepo.code.screening import logic_in, unescaped, without_prose
from vetrepo.source import limits
from vetrepo.source.listing import Listing
from vetrepo.text import decode

SLIGHT = 8  # branches, functions and returns: a file with no more has nothing to hide
_GLANCE = 8000  # bytes


class Texts:
    def __init__(self, root: Path, listing: Listing) -> None:
        self.root = root
        self.listing = listing
        self.code = lru_cache(maxsize=64)(self._code)
        self.logic = cache(self._logic)

    def read(self, path: str, most: int = limits.TEXT_BYTES) -> str:
        return decode(self.listing.read(self.root, path, most))

    def _logic(self, path: str) -> int:
        """A file that is too long to read may hold any amount."""
        size = self.listing.sizes[path]
        return size if size > limits.TEXT_BYTES else logic_in(self.code(path))

    @cached_property
    def folders(self) -> dict[str, list[str]]:
        """The files directly in each."""
        folders: dict[str, list[str]] = {}
        for path in sorted(self.listing.sizes):
            folders.setdefault(path.rpartition("/")[0], []).append(path)
        return folders

    def is_slight(self, path: str) -> bool:
        if self.listing.sizes[path] > _GLANCE and logic_in(without_prose(self.read(path, _GLANCE), path)) > SLIGHT:
            return False
        return self.logic(path) <= SLIGHT

    def _code(self, path: str) -> str:
        text = self.read(path)
        return without_prose(unescaped(text) or text, path)
