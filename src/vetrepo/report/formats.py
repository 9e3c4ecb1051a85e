"""Every form that an assessment can take, but the terminal's."""

import json
import re
from collections.abc import Callable

from vetrepo.records.assessment import Assessment
from vetrepo.records.record import Record
from vetrepo.report import html, markdown, sarif
from vetrepo.report.logs import log, log_path


def _json(record: Record) -> str:
    """All in ASCII, so that it is safe to print. A file name's raw bytes, which parsers refuse, are replaced."""
    text = json.dumps(record.model_dump(mode="json"), indent=2, ensure_ascii=False)
    return json.dumps(json.loads(re.sub("[\ud800-\udfff]", "\ufffd", text)), indent=2) + "\n"


FORMATS: dict[str, Callable[[Assessment], str]] = {
    "json": _json,
    "markdown": lambda assessment: markdown.from_page(html.render(assessment)),
    "html": html.render,
    "sarif": sarif.render,
}


def reports(assessment: Assessment) -> dict[str, str]:
    """The files that can always be made again from the others."""
    page = html.render(assessment)
    return {"report.md": markdown.from_page(page), "report.html": page}


def files(assessment: Assessment) -> dict[str, str]:
    """The contents of an output folder, by path."""
    return {
        "assessment.json": _json(assessment),
        **reports(assessment),
        "trajectory.json": _json(assessment.trajectory),
        **{log_path(step): log(step) for step in assessment.trajectory.steps},
    }
