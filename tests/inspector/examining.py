"""Run one reading tool, and its rules, on a tiny project."""

from contextlib import contextmanager

from tests.projects import write
from vetrepo.checks import find
from vetrepo.inspector import Inspection, Orders
from vetrepo.records.evidence import Evidence
from vetrepo.settings import read_settings
from vetrepo.source import open_target


@contextmanager
def inspecting(folder, files):
    """A target must hold some code, so one line is always added."""
    settings = read_settings("none", ())
    with open_target(write(folder, {"start.sh": "true\n", **files}), settings=settings) as snapshot:
        yield Inspection(snapshot, settings, Orders(run=False))


def examine(tool, folder, files, earlier=()):
    """The tool's facts, and the findings by rule."""
    with inspecting(folder, files) as inspection:
        inspection.evidence += earlier
        seen = tool.examine(inspection, None)
    data = seen.facts.model_dump(mode="json") if seen.facts else {}
    evidence = Evidence(id=tool.NAME, tool=tool.NAME, status=seen.status, summary=seen.summary, data=data)
    return seen.facts, {finding.rule: finding for finding in find([evidence])}
