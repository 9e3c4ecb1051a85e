"""A running job's progress, as five steps that need no knowledge of the tools."""

import time
from dataclasses import dataclass, field

from vetrepo.records.progress import Phase, Update
from vetrepo.text import one_line

TITLES = (  # one for each phase
    "Get the code",
    "Read the code and its history",
    "Install, start and test it in a sandbox",
    "Check its dependencies, README and secrets",
    "Score it and write the report",
)
RUNNING = Phase.RUN  # the step that `--no-run` leaves out
_MOST_NOTES = 12


@dataclass
class Steps:
    current: int = 0
    doing: str = "Starting"
    fraction: float | None = None
    notes: list[list[str]] = field(default_factory=lambda: [[] for _ in TITLES])
    _began: float = field(default_factory=time.monotonic)

    @property
    def elapsed(self) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        return f"{minutes}:{seconds:02}"

    def hear(self, update: Update) -> None:
        message = one_line(update.message if update.plain is None else update.plain, 300)
        self.current = max(self.current, update.stage or 0)
        if not update.lasting:
            self.doing, self.fraction = message[:1].upper() + message[1:], update.fraction
            return
        if update.stage:  # a tool has finished
            self.doing, self.fraction = "Working", None
        if message and message not in (notes := self.notes[self.current]) and len(notes) < _MOST_NOTES:
            notes.append(message)
