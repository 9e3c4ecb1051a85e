"""What a check's file may hold, and the loading of them all."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Literal

import yaml
from pydantic import Field, ValidationError

from vetrepo.checks.codebase import Shape
from vetrepo.checks.evidence import Changes, Conditions, Listing, Source
from vetrepo.checks.match import Match
from vetrepo.checks.operations._provisions import Provision
from vetrepo.knowledge import Schema, Words
from vetrepo.records.assessment import Proof, Severity
from vetrepo.records.decision import Phase

FOLDER = Path(__file__).parent


class Theme(StrEnum):
    """Where a brief tells of it."""

    HAZARDS = "hazards"
    BUGS = "bugs"
    UNFINISHED = "unfinished"
    DRIFT = "drift"
    STRUCTURE = "structure"
    SCALE = "scale"
    OPERATIONS = "operations"


class Job(Schema):
    """A repair, and its rule of thumb. Checks that give the same one share it."""

    title: str
    days: tuple[float, float]
    per: str | None = None
    """A unit, such as `place` or `finding`. Without one, the days are for the whole job."""
    earliest: Phase = Phase.BEFORE
    """Long work is priced into a deal, and does not hold it up."""
    latest: Phase = Phase.LATER
    kind: Literal["safety", "code", "people"] = "code"
    """A first week begins with safety, and ends with a small job on the code."""


class Question(Schema):
    seller: str
    candidate: str | None = None


class Example(Schema):
    """A tiny project, or for a check on evidence, how that differs from a healthy library's."""

    evidence: str = ""
    """Calls of the builders in tests/evidence.py."""
    files: dict[str, str] = Field(default_factory=dict)
    documents: dict[str, str] = Field(default_factory=dict)
    log: tuple[tuple[str, ...], ...] = ()
    """Commits, the oldest first: a message, then the files that it changed."""
    like: int | None = None
    """It starts as this firing example, counted from 0. With an `edit`, the first is meant."""
    edit: dict[str, str] = Field(default_factory=dict)
    """Text in that example, and what replaces it."""
    says: str = ""
    """A part of the finding's message."""
    why: str = ""


class Check(Schema):
    name: str
    folder: str
    title: str = ""
    """For a manager, where the name would not tell them."""
    theme: Theme
    severity: Severity
    red_flag: bool = False
    red_flag_if: Literal["critical", "grave"] | None = None
    """Grave is critical, or high and reproduced."""
    harm: Literal["wrong", "hollow"] | None = None
    """To the product itself: it does wrong, or is not what it seems. The score then counts even a medium finding."""
    proof: Proof = Proof.READ
    """Of a check on evidence. A fault in the code is reproduced once it has a journey."""
    is_headline: bool = True
    """False for what is seldom the point, such as long functions: every other finding is told before it."""
    rank: int = 50
    """Among findings of one severity, the lowest comes first."""
    message: str
    """With places for what was seen: `within`, `subject` and `detail`. `s` and `is` agree with the subject."""
    also: str = ""
    """Follows "They can also", for a place with another `detail`."""
    reason: str
    fix: str
    repair: Job | None = None
    question: Question | None = None
    same_cause_as: Words = ()
    """Checks that say more of the same fault. Where they have found all of its places, it makes no finding."""
    is_finding: bool = True
    """False for what is true and worth a line in a brief, but would not change a decision: a TODO, no container."""
    in_a_plan: Literal["under-load", "stops-a-run", "pins-behaviour", "hinders-change", "moves-data"] | None = None
    """How the plan brief treats it, where its theme does not say."""
    applies_to: tuple[Shape, ...] = ("application", "program", "library")
    lacks: Provision | None = None
    """Something that a service needs, with the signs of it."""
    in_config: bool = False
    """What it sees in configuration that is written as code counts too."""
    in_any_language: bool = False
    """Some of what it finds needs no code facts, so it runs where there is no Python or JavaScript."""
    in_java_and_go: bool = False
    """Its logic is run on their code too, where that serves routes."""
    names: dict[str, Words] = Field(default_factory=dict)
    """Lists for its logic, such as sinks and sanitisers."""
    match: tuple[Match, ...] = ()
    by_use: bool = False
    """Only using the application shows it, so its tests are in tests/use."""
    reads: tuple[Source, ...] = ()
    """The tools whose evidence it reads, if it is no check on code. The next six fields are for such a check."""
    fires_when: str = ""
    when: Conditions = Field(default_factory=dict)
    lists: Listing | None = None
    at: str | None = None
    """The field that holds its places."""
    variants: dict[str, str] = Field(default_factory=dict)
    """Other wordings of the message. That named `one` serves a list of one."""
    what_if: Changes = Field(default_factory=dict)
    """The facts with the fault put right, from which its cost is worked out."""
    fires: tuple[Example, ...] = ()
    silent: tuple[Example, ...] = ()
    sensitive_to: dict[Literal["renaming", "helper"], str] = Field(default_factory=dict)
    """A rewriting that changes the very thing that it looks for, with the reason."""

    @property
    def is_on_code(self) -> bool:
        return not (self.reads or self.by_use)

    @cached_property
    def logic(self) -> ModuleType | None:
        stem = self.name.replace("-", "_")
        exists = (FOLDER / self.folder / f"{stem}.py").exists()
        return import_module(f"{__package__}.{self.folder}.{stem}") if exists else None


def title(rule: str) -> str:
    """Also of a rule that another release had."""
    if (check := all_checks().get(rule)) and check.title:
        return check.title
    words = rule.replace("-", " ").capitalize().split()
    return " ".join(word.upper() if word.lower() in ("api", "ci", "html", "readme", "sql") else word for word in words)


def names_of(module: str) -> Mapping[str, tuple[str, ...]]:
    """The lists in the file beside a check's logic: `names_of(__name__)`."""
    return all_checks()[module.rpartition(".")[2].replace("_", "-")].names


@cache
def all_checks() -> Mapping[str, Check]:
    """By name, in the order in which a reader meets findings of one severity."""
    defaults = yaml.load((FOLDER / "folders.yaml").read_bytes(), yaml.CSafeLoader)
    found = []
    for folder, shared in defaults.items():
        for path in sorted((FOLDER / folder).glob("[!_]*.yaml")):
            try:
                own = yaml.load(path.read_bytes(), yaml.CSafeLoader)
                found.append(Check(name=path.stem.replace("_", "-"), folder=folder, **shared | own))
            except (ValidationError, yaml.YAMLError) as error:
                raise ValueError(f"{path} does not fit its schema: {error}") from error
    return {check.name: check for check in sorted(found, key=lambda check: check.rank)}
