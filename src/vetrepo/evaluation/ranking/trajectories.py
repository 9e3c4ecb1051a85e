"""`trajectories/{baseline,agent}/<id>.json`: how each score was reached. A later run resumes from them."""

from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import ValidationError

from vetrepo.records.assessment import Assessment, Trajectory
from vetrepo.records.model_use import ModelCall
from vetrepo.records.record import Record
from vetrepo.records.trust import TrustReport
from vetrepo.store import owned


class Saved(Record):
    KIND: ClassVar[str]

    schema_version: Literal[1] = 1
    id: str
    conditions: str
    """A digest of the source and of how it was looked at. Under other conditions, the work is done again."""

    @classmethod
    def recall(cls, out: Path, entry_id: str, conditions: str) -> Self | None:
        try:
            saved = cls.model_validate_json((out / cls.file_of(entry_id)).read_bytes())
        except (OSError, ValidationError):
            return None
        return saved if saved.conditions == conditions else None

    def save(self, out: Path) -> Self:
        owned.write(out, {self.file_of(self.id): self.model_dump_json(indent=2) + "\n"})
        return self

    @classmethod
    def file_of(cls, entry_id: str) -> str:
        return f"trajectories/{cls.KIND}/{entry_id}.json"


class Baseline(Saved):
    KIND = "baseline"

    method: Literal["one prompt", "appearance-only heuristic"]
    readme: str
    listing: tuple[str, ...]
    score: float
    reasons: tuple[str, ...]
    model_calls: tuple[ModelCall, ...] = ()


class Telling(Record):
    text: str
    trust: TrustReport


class PromptTrial(Record):
    """One function, explained with and without its measurements."""

    function: str
    grounded: Telling
    bare: Telling


class Agent(Saved):
    KIND = "agent"

    rubric: float
    """Before the Verifier."""
    judge: float | None
    """The model's own, before any correction."""
    verified: float
    """What `assess` publishes."""
    assessment: Assessment
    trajectory: Trajectory
    prompt_trials: tuple[PromptTrial, ...] = ()
    unanswered: tuple[str, ...] = ()
    """What the model could not do. The next run tries again."""
