"""Every form that an assessment can take, but the terminal's."""

from collections.abc import Callable

from vetrepo.records.assessment import Assessment
from vetrepo.report import html, markdown, sarif
from vetrepo.report.logs import log, log_path


def _json(assessment: Assessment) -> str:
    return assessment.model_dump_json(indent=2) + "\n"


FORMATS: dict[str, Callable[[Assessment], str]] = {"json": _json, "markdown": markdown.render, "sarif": sarif.render}


def files(assessment: Assessment) -> dict[str, str]:
    """The contents of an output folder, by path."""
    return {
        "assessment.json": _json(assessment),
        "report.md": markdown.render(assessment),
        "report.html": html.render(assessment),
        "trajectory.json": assessment.trajectory.model_dump_json(indent=2) + "\n",
        **{log_path(step): log(step) for step in assessment.trajectory.steps},
    }
