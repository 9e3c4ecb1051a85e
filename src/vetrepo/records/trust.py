"""What Polygraph is given and what it finds. docs/polygraph.md states how each number is reached."""

from enum import StrEnum
from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints, field_validator

from vetrepo.records.code import RiskLevel
from vetrepo.records.record import Location, Record


class FunctionFacts(Record):
    """What was measured about one function. `model_validate` takes a mapping, or a `Function` from a scan."""

    model_config = ConfigDict(from_attributes=True, str_strip_whitespace=True, allow_inf_nan=False)

    name: str = Field(min_length=1, max_length=1000)
    file: str = Field(min_length=1, max_length=4096)
    complexity: int = Field(ge=0, lt=10**9)
    risk_level: RiskLevel
    qualified_name: str | None = Field(default=None, max_length=1000)
    start_line: int | None = Field(default=None, ge=0, lt=10**9)
    end_line: int | None = Field(default=None, ge=0, lt=10**9)
    nloc: int | None = Field(default=None, ge=0, lt=10**9)
    parameters: int | None = Field(default=None, ge=0, lt=10**9)
    cognitive_complexity: int | None = Field(default=None, ge=0, lt=10**9)
    nesting: int | None = Field(default=None, ge=0, lt=10**9)
    maintainability_index: float | None = None
    risk_score: float | None = None
    code: Annotated[str, StringConstraints(strip_whitespace=False)] | None = Field(default=None, exclude=True)
    """From its first line to its last. It is never saved, as it may hold a secret."""

    @field_validator("risk_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.strip().capitalize() if isinstance(level, str) else level


class Answer(Record):
    """What a chat model or a person made of one statement about behaviour."""

    statement: str
    """The `text` of its claim."""
    holds: bool
    quote: str
    """The line of code that shows it. An answer counts only if the line is there."""


class TrustVerdict(StrEnum):
    TRUST = "TRUST"
    REVIEW = "REVIEW"
    FLAG = "FLAG"


class ClaimStatus(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"
    UNCHECKED = "unchecked"


class CheckedClaim(Record):
    text: str
    """The explanation's own words: `explanation[start:end]`."""
    status: ClaimStatus
    measured: str | None
    """The fact that the words were held against, such as `complexity 38`. Null if nothing measured bears on them."""
    start: int
    end: int
    of_behaviour: bool = False
    """It says what the function does."""
    location: Location | None = None
    """The line of code that supports or contradicts a statement about behaviour."""


class TrustChecks(Record):
    """Each runs from 0 to 100."""

    consistency: float | None
    """Null without samples."""
    grounding: float
    sentiment: float | None
    """Null where the embedding model cannot be had."""
    confidence: float


class TrustReport(Record):
    """How far an explanation is true to the facts."""

    trust: float
    """From 0 to 100: TRUST from 70, REVIEW from 45, FLAG below."""
    verdict: TrustVerdict
    reason: str
    """Names the weakest check, and quotes the words at fault."""
    checks: TrustChecks
    claims: tuple[CheckedClaim, ...]
    """In the order of the text."""
    activations: float | None = None
    """The optional fifth check, from 0 to 100: how far it believes the least likely statement about behaviour."""
