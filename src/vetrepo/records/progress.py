"""How a stage tells whoever is waiting what it is doing."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Update:
    message: str
    fraction: float | None = None  # of a download, from 0 to 1
    lasting: bool = False  # worth keeping on screen: a result, or a destination about to be used
    destination: str | None = None  # the host that is about to be contacted; the report lists them all


Progress = Callable[[Update], None]


def silent(_: Update) -> None:
    """The `Progress` of a caller who is not watching."""
