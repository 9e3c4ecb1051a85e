"""A target's files, each with its role."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    PRODUCT = "product"
    TEST = "test"
    EXAMPLE = "example"
    DOCS = "docs"
    CONFIG = "config"
    VENDORED = "vendored"
    GENERATED = "generated"
    BINARY = "binary"
    DATA = "data"  # under a suffix that usually means code


@dataclass(frozen=True, slots=True)
class SourceFile:
    path: str  # from the target's root, with forward slashes
    role: Role
    size: int
    reason: str = ""  # for a role that rests on more than the path
    on_disk: str = ""  # the path as it is written, if that is in another letter case


NOT_THE_PRODUCT = frozenset({Role.EXAMPLE, Role.TEST, Role.DOCS, Role.VENDORED, Role.GENERATED})
