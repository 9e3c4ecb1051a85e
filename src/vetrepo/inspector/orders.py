"""What the user asked the Inspector to do."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Orders:
    run: bool = True
    quick: bool = False  # no coverage, and no breaking of the code on purpose
    only: Sequence[str] = ()
    timeout: float = 1800  # for all of the target's code together
    top: int = 10
    install_command: str | None = None
    test_command: str | None = None
    runs_tests: bool = True
