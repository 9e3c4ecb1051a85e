"""What the Inspector's tools record. Evidence holds facts and no opinion."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, ClassVar, TypeVar

from vetrepo.records.record import Record


class EvidenceStatus(StrEnum):
    OK = "ok"
    PROBLEM = "problem"
    NOT_MEASURED = "not_measured"


class Evidence(Record):
    id: str
    """The tool's name, then the sub-project where there is one: `run_tests:python:backend`."""
    tool: str
    status: EvidenceStatus
    summary: str
    own_words: bool = False
    """`summary` is not an error's message, which may quote the target."""
    data: dict[str, Any] = {}
    """Its shape depends on the tool. Empty when the tool had nothing to read, crashed or ran out of time."""


class Facts(Record):
    """The `data` of one tool's evidence."""

    TOOL: ClassVar[str]


F = TypeVar("F", bound=Facts)


def facts_in(evidence: Iterable[Evidence], kind: type[F]) -> list[tuple[Evidence, F]]:
    """Each piece of evidence from one tool that holds data, with that data typed."""
    return [(item, kind.model_validate(item.data)) for item in evidence if item.tool == kind.TOOL and item.data]
