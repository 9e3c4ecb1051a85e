"""A claim while it is being checked."""

from dataclasses import dataclass
from enum import StrEnum

from vetrepo.english.passage import Span
from vetrepo.records.record import Location
from vetrepo.records.trust import ClaimStatus


class Topic(StrEnum):
    FUNCTION = "function"
    FILE = "file"
    COMPLEXITY = "complexity"
    LEVEL = "risk level"
    FIGURE = "figure"  # any other than the complexity
    CIRCUMSTANCE = "circumstance"  # history, tests, people, money: what no metric shows
    BEHAVIOUR = "behaviour"  # what the function does
    DIAGNOSIS = "diagnosis"
    ADVICE = "advice"


FOUR_FACTS = (Topic.FUNCTION, Topic.FILE, Topic.COMPLEXITY, Topic.LEVEL)
STANCES = (Topic.DIAGNOSIS, Topic.ADVICE)


@dataclass(frozen=True)
class Claim:
    topic: Topic
    span: Span
    status: ClaimStatus
    measured: str | None = None
    place: Location | None = None


@dataclass(frozen=True)
class Ruling:
    status: ClaimStatus
    about: str | None = None  # in our words: the code's may hold a secret
    place: Location | None = None


def status_of(holds: bool) -> ClaimStatus:
    return ClaimStatus.SUPPORTED if holds else ClaimStatus.CONTRADICTED
