"""A running job's progress, as five steps that need no knowledge of the tools."""

import re
import time
from dataclasses import dataclass, field

from vetrepo.inspector import TOOLS
from vetrepo.records.progress import Update
from vetrepo.text import one_line

TITLES = (
    "Get the code",
    "Read the code and its history",
    "Install, start and test it in a sandbox",
    "Check its dependencies, README and secrets",
    "Score it and write the report",
)
RUNNING = 2  # the step that `--no-run` leaves out
# The tools that open a step, and those that close one.
_OPENS = {"read_architecture": 1, "check_build": 2, "audit_dependencies": 3}
_CLOSES = {"run_linter": 1, "check_test_strength": 2, "find_red_flags": 3}
_IN_A_PART = re.compile(r"(.+?) \(\w+\): (.+)")  # `frontend (node): install`
_MOST_NOTES = 12


@dataclass
class Steps:
    current: int = 0
    doing: str = "Starting"
    fraction: float | None = None
    notes: list[list[str]] = field(default_factory=lambda: [[] for _ in TITLES])
    _last_tool_at: int = 0
    _began: float = field(default_factory=time.monotonic)

    @property
    def elapsed(self) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        return f"{minutes}:{seconds:02}"

    def hear(self, update: Update) -> None:
        message = one_line(update.message, 300)
        if not update.lasting:
            if part := _IN_A_PART.fullmatch(message):
                message = part[2] if part[1] == "." else f"{part[2]}, in {part[1]}"
            self.doing, self.fraction = message[:1].upper() + message[1:], update.fraction
            self.current = max(self.current, int(message.startswith(("Reading", "Measuring"))))
            return
        tool, step = message.partition(":")[0], self.current
        if any(tool == each.NAME for each in TOOLS):
            step = self._last_tool_at = _OPENS.get(tool, self._last_tool_at)
            self.current = max(self.current, step, _CLOSES.get(tool, -1) + 1)
            message, self.doing, self.fraction = message.partition(": ")[2], "Working", None
        if message not in self.notes[step] and len(self.notes[step]) < _MOST_NOTES:
            self.notes[step].append(message)
