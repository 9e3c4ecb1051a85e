"""What Polygraph is given and what it finds. docs/polygraph.md states how each number is reached."""

from enum import StrEnum

from pydantic import ConfigDict, Field, field_validator

from vetrepo.records.code import RiskLevel
from vetrepo.records.record import Record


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

    @field_validator("risk_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.strip().capitalize() if isinstance(level, str) else level


class TrustVerdict(StrEnum):
    TRUST = "TRUST"
    REVIEW = "REVIEW"
    FLAG = "FLAG"


class ClaimStatus(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"


class CheckedClaim(Record):
    text: str
    """The explanation's own words: `explanation[start:end]`."""
    status: ClaimStatus
    measured: str | None
    """The fact that the words were held against, such as `complexity 38`. Null if nothing measured bears on them."""
    start: int
    end: int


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
