"""What a check is: a function of the codebase that yields what it sees. Its name is the kind of its sightings."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.review import Review
from vetrepo.text import one_line


class Seen(NamedTuple):
    path: str | None
    line: int | None = None
    subject: str = ""
    detail: str = ""
    commit: str | None = None
    position: int | None = None  # in a module, which tells the routine around it


Check = Callable[[Review], Iterable[Seen]]


def at(module: Module, position: int, subject: str = "", detail: str = "") -> Seen:
    return Seen(module.path, module.line_at(position), subject, detail, position=position)


def inside(routine: Routine, offset: int, subject: str = "", detail: str = "") -> Seen:
    """At a place in `routine.code`."""
    return at(routine.module, routine.body.start_byte + offset, subject, detail)


def in_text(path: str, text: str, position: int, subject: str = "", detail: str = "") -> Seen:
    """At a place in a file that need not be a module."""
    return Seen(path, line_in(text, position), subject, detail)


def line_in(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def ticked(names: Iterable[str], limit: int = 5) -> str:
    """`a`, `b` and 3 more."""
    shown = [f"`{one_line(name, 80)}`" for name in dict.fromkeys(names)]
    if len(shown) > limit:
        shown[limit - 1 :] = [f"{len(shown) - limit + 1:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
