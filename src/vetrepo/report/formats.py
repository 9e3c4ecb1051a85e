"""Every form that an assessment can take, but the terminal's."""

import re
from collections.abc import Callable

from vetrepo.records.assessment import Assessment


def _json(assessment: Assessment) -> str:
    return assessment.model_dump_json(indent=2) + "\n"


FORMATS: dict[str, Callable[[Assessment], str]] = {"json": _json}


def files(assessment: Assessment) -> dict[str, str]:
    """The contents of an output folder, by path."""
    logs = {
        f"logs/{s.number:03}-{re.sub('[^a-z0-9]+', '-', s.purpose.lower())[:40]}.log": s.output
        for s in assessment.trajectory.steps
    }
    return {
        "assessment.json": _json(assessment),
        "trajectory.json": assessment.trajectory.model_dump_json(indent=2),
        **logs,
    }
