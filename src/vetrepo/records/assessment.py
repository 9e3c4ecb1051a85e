"""An assessment, as `assessment.json` holds it."""

from datetime import datetime
from enum import StrEnum
from pathlib import PureWindowsPath
from typing import Literal

from pydantic import Field

from vetrepo.records.atlas import Atlas, Excerpt
from vetrepo.records.brief import Brief, Track
from vetrepo.records.decision import DayRate, Decision
from vetrepo.records.evidence import Evidence
from vetrepo.records.explanation import Author, Explanation
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.investigation import Investigation, ToolUse
from vetrepo.records.journey import Journey
from vetrepo.records.model_use import ModelCall, ModelUse
from vetrepo.records.record import Location, Record
from vetrepo.records.running import Counts, Step
from vetrepo.records.suite import TestOutcome
from vetrepo.records.tried import Use


class Severity(StrEnum):
    CRITICAL = "critical"
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Reader(StrEnum):
    """Who will decide, as `--for` names them."""

    BUYER = "buyer"
    HIRING = "hiring"
    TAKEOVER = "takeover"
    DEPENDENCY = "dependency"


class Proof(StrEnum):
    REPRODUCED = "reproduced"  # a run showed it
    READ = "read"


class Finding(Record):
    rule: str
    severity: Severity
    red_flag: bool = False
    proof: Proof = Proof.READ
    part: str | None = None
    """The name of the sub-project that it is about. Where there are several, `message` begins with it."""
    message: str
    reason: str
    """Why it matters, in a manager's words."""
    fix: str
    locations: tuple[Location, ...] = ()
    evidence: tuple[str, ...]
    journeys: tuple[Journey, ...] = ()
    """The steps that showed it, for the first few of its places."""
    cost: float = Field(default=0, ge=0)
    """What it would take off the score if every other finding were put right."""


class Improvement(Record):
    """One step towards a higher score: all that one rule found is put right."""

    rule: str
    fix: str
    score: float
    """After this step and those before it."""


Value = bool | int | float | str | tuple[str, ...] | None


class Statement(Record):
    """One thing that a claim states."""

    metric: str
    value: Value
    """Null for "we could not tell". A count may be stated as true or false, for some or none."""
    evidence: tuple[str, ...]


class Claim(Record):
    text: str
    evidence: tuple[str, ...]
    kind: str | None = None
    """Which of the rubric's claims it is. Null for one that was saved with only its text."""
    statements: tuple[Statement, ...] = ()
    """What the Verifier checks. `text` is written from them."""
    project: str | None = None
    """The sub-project that it is about: "backend (python)"."""
    rule: str | None = None
    """The finding that it stands for."""
    points: float = 0
    """What it adds to its dimension, or takes from it."""
    cap: float | None = None
    """While the claim stands, the whole score is no higher than this. An estimate's cap spares the top of the range."""
    penalty: float = Field(default=0, ge=0)
    """What it takes off the whole score, after any cap."""
    could_cap: float | None = None
    """The cap that would apply if what was not measured turned out badly. It holds only the bottom of the range."""
    estimate: bool = False
    """Its points stand in for something that could not be measured."""
    could_lose: float = Field(default=0, ge=0)
    """How far the dimension could fall if what was not measured turned out badly."""
    could_gain: float = Field(default=0, ge=0)
    """How far it could rise if that turned out well."""


class Dimension(Record):
    name: str
    value: float | None
    """1 plus the points of its claims, up to 10. None when there was nothing to go by."""
    low: float
    high: float
    weight: float
    provisional: bool = False
    """Estimated from what could be read, because it could not be measured."""
    claims: tuple[Claim, ...]


class Score(Record):
    value: float = Field(ge=1, le=10)
    low: float = Field(ge=1, le=10)
    high: float = Field(ge=1, le=10)


class Judgement(Record):
    score: Score
    dimensions: tuple[Dimension, ...]


class Correction(Record):
    """A claim that the Verifier struck."""

    dimension: str
    claim: Claim
    reason: str


class Verification(Record):
    claims_checked: int
    corrections: tuple[Correction, ...]
    score_before: float


class ModelClaim(Record):
    """One of the reasons that the model Judge gave for its score."""

    text: str
    evidence: tuple[str, ...]
    kind: Literal["strength", "weakness"]
    objection: str | None = None
    """Why it was struck. Null while it stands."""
    struck_by: Author | None = None
    """The Verifier's rules, or its second pass by the model."""


class Adjustment(Record):
    """One correction of the model's score."""

    reason: str
    score: float
    """After this correction and those before it."""


class Opinion(Record):
    """How the model Judge's score became the assessment's."""

    rubric_score: Score
    model_score: float
    """As the model gave it."""
    claims: tuple[ModelClaim, ...]
    adjustments: tuple[Adjustment, ...]


class SummaryPoint(Record):
    fact: str
    """Always written by rules, so that no model can leave out or soften what was found."""
    text: str
    """What the fact means, or what to do about it."""
    evidence: tuple[str, ...]
    written_by: Author = "rules"
    struck_text: str | None = None
    """What a model wrote here, where that did not hold and rules wrote `text` in its place."""
    objection: str | None = None
    """Why it did not hold."""


class Summary(Record):
    """For someone who reads nothing else."""

    health: SummaryPoint
    risks: tuple[SummaryPoint, ...]
    """Up to three, the gravest first."""
    plan: tuple[SummaryPoint, ...]
    """In the order in which to do it."""


class Verdict(Record):
    """The words of the first screen."""

    sentence: str
    """One to forward: "Installs. 585 of 590 tests pass; 4 need a network, and 1 uses an expired certificate."."""
    meaning: str
    """What a score at this level means."""
    top_facts: tuple[str, ...]
    top_evidence: tuple[tuple[str, ...], ...] = ()
    """What each of `top_facts` cites."""
    not_checked: tuple[str, ...]


class Target(Record):
    """What was looked at."""

    name: str
    kind: Literal["folder", "git", "archive"]
    location: str
    ref: str | None = None
    commit: str | None = None
    dated: datetime | None = None
    uncommitted_changes: bool = False
    missing: tuple[str, ...] = ()
    """What should be in the copy and is not. Empty when the copy is complete."""

    @property
    def source(self) -> str:
        """Of an archive only the name, since it may have lain in a folder of uploads."""
        return PureWindowsPath(self.location).name if self.kind == "archive" else self.location

    @property
    def label(self) -> str:
        """Thirty archives may each hold a folder of one name."""
        is_telling = self.kind != "archive" or self.name.lower() in self.source.lower()
        return self.name if is_telling else f"{self.name} in {self.source}"


class Run(Record):
    """How it was looked at."""

    started: datetime
    """With its time zone, since certificates expire and daylight-saving tests flip."""
    seconds: float
    vetrepo_version: str
    rubric_version: str
    build: str | None = None
    """A digest of vetrepo's own files, which tells apart two builds of one version."""
    reader: Reader | None = None
    """Whose weights the score has. None for the general ones."""
    sandbox: str | None
    """None when none of the target's code was run."""
    network: str
    destinations: tuple[str, ...]
    """Every host that was contacted."""


class Tests(Counts):
    """All sub-projects, added up."""

    __test__ = False  # or pytest would collect it wherever it is imported

    outcome: TestOutcome


class History(Record):
    commits: int
    authors: int
    bus_factor: int


class ToolCall(Record):
    tool: str
    project: str | None = None
    seconds: float
    evidence: tuple[str, ...]
    error: str | None = None
    """The traceback, if the tool crashed."""


class Trajectory(Record):
    """Everything that was done, in order."""

    tools: tuple[ToolCall, ...] = ()
    steps: tuple[Step, ...] = ()
    model_calls: tuple[ModelCall, ...] = ()
    investigation: tuple[ToolUse, ...] = ()


class Edit(Record):
    """What a person did to the findings of one rule."""

    action: Literal["strike", "rate", "add"]
    finding: str
    """Their `rule`. A finding that is added has `added-finding-1`, and so on."""
    reason: str
    """The person's. Of an added finding, why it matters."""
    severity: Severity | None = None
    message: str = ""
    """Of an added finding, as are `fix` and `location`."""
    fix: str = ""
    location: Location | None = None


class Original(Record):
    """Each field of an assessment that edits change, as vetrepo gave it."""

    score: Score
    verdict: Verdict
    summary: Summary | None
    dimensions: tuple[Dimension, ...]
    findings: tuple[Finding, ...]
    improvements: tuple[Improvement, ...]
    decision: Decision | None
    opinion: Opinion | None
    briefs: dict[Track, Brief]


class Edited(Record):
    by: str
    edits: tuple[Edit, ...]
    original: Original


class Assessment(Record):
    schema_version: Literal[1] = 1
    target: Target
    run: Run
    score: Score
    """The rubric's, or with an `opinion` the model's as corrected."""
    verdict: Verdict
    summary: Summary | None = None
    dimensions: tuple[Dimension, ...]
    findings: tuple[Finding, ...]
    """The most severe first."""
    improvements: tuple[Improvement, ...] = ()
    """What would raise the score most, in the order in which to do it."""
    decision: Decision | None = None
    use: Use | None = None
    """Null when there is nothing to use."""
    inventory: InventoryFacts | None = None
    """What is being bought. Null if the code could not be read."""
    tests: Tests
    history: History | None
    verification: Verification
    opinion: Opinion | None = None
    """Null unless a model was named, and gave a judgement."""
    investigation: Investigation | None = None
    explanations: tuple[Explanation, ...] = ()
    """Of the riskiest functions."""
    briefs: dict[Track, Brief] = {}
    model: ModelUse | None = None
    evidence: tuple[Evidence, ...]
    atlas: Atlas = Atlas()
    excerpts: tuple[Excerpt, ...] = ()
    code_withheld: bool = False
    """With `--no-code`: nothing here holds the target's source, or what its programs printed."""
    edited: Edited | None = None
    """Null unless a person has struck, rated or added findings."""
    trajectory: Trajectory = Field(default=Trajectory(), exclude=True)
    """Saved beside the assessment, as `trajectory.json` and `logs/`."""

    @property
    def day_rate(self) -> DayRate | None:
        return self.decision.day_rate if self.decision else None
