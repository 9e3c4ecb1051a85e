"""A piece of work that the web app was asked for, as its file holds it."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

from vetrepo.records.portfolio import Assignment
from vetrepo.records.record import Record


class JobState(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Job(Record):
    version: Literal[1] = 1
    id: str
    created: datetime
    assignment: Assignment
    state: JobState = JobState.WAITING
    starts: int = 0
    """Above 1 when the app died while it ran."""
    saved_as: str | None = None
    """The name of its folder among the saved assessments."""
    problem: str | None = None

    @property
    def is_open(self) -> bool:
        return self.state in (JobState.WAITING, JobState.RUNNING)

    @property
    def name(self) -> str:
        return self.assignment.candidate.name

    @property
    def assesses(self) -> bool:
        """If not, it only lists the functions of an assessment that was saved without them."""
        return "assessment" in self.assignment.wanted
