"""What one of the Inspector's tools is: a module with the members of `Tool`, listed in `TOOLS`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from vetrepo.inspector.inspection import Inspection
from vetrepo.records.evidence import EvidenceStatus, Facts


@dataclass(frozen=True)
class Observation:
    status: EvidenceStatus
    summary: str
    facts: Facts | None = None
    own_words: bool = True


class Tool(Protocol):
    NAME: str

    def subjects(self, inspection: Inspection) -> Mapping[str, Any]:
        """What it examines, each under the suffix of its evidence's id. One subject's failure costs only that one."""

    def examine(self, inspection: Inspection, subject: Any) -> Observation | None:
        """None where the tool has no business, so that the report need not mention it."""


def not_measured(reason: str, facts: Facts | None = None) -> Observation:
    return Observation(EvidenceStatus.NOT_MEASURED, reason, facts)


def whole_target(inspection: Inspection) -> dict[str, None]:
    return {"": None}


def each_project(inspection: Inspection) -> dict[str, Any]:
    return {f"{project.ecosystem}:{project.path}": project for project in inspection.projects}
