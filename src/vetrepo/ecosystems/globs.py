"""A list of names, in which `*` stands for any text."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True)
class Globs:
    words: str = ""

    def __contains__(self, name: str) -> bool:
        return any(fnmatchcase(name, glob) for glob in self.words.split())

    def among(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if name in self]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())
