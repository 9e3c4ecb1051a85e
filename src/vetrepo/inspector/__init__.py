"""The Inspector: runs each tool on each of its subjects, and gathers evidence. It holds no opinion."""

import subprocess
import time
import traceback
from collections.abc import Callable, Iterator
from functools import partial

from vetrepo.errors import InputError, UnavailableError
from vetrepo.inspector import (
    analyze_git_history,
    check_build,
    check_dependencies,
    read_architecture,
    run_linter,
    run_tests,
)
from vetrepo.inspector.inspection import Inspection, Orders
from vetrepo.inspector.tool import Observation, Tool, not_measured
from vetrepo.records.assessment import ToolCall, Trajectory
from vetrepo.records.evidence import Evidence
from vetrepo.records.progress import Update
from vetrepo.text import one_line

__all__ = ["Inspection", "Orders", "inspect"]

TOOLS: tuple[Tool, ...] = (
    read_architecture,
    analyze_git_history,
    check_dependencies,
    run_linter,
    check_build,
    run_tests,
)


def inspect(inspection: Inspection) -> tuple[tuple[Evidence, ...], Trajectory]:
    """A tool that crashes or runs out of time gives evidence that says so, and the others still report."""
    evidence, calls = inspection.evidence, []
    for tool in TOOLS:
        for suffix, examine in _examinations(tool, inspection):
            began = time.monotonic()
            seen, crash = _guarded(examine)
            item = Evidence(
                id=f"{tool.NAME}:{suffix}" if suffix else tool.NAME,
                tool=tool.NAME,
                status=seen.status,
                summary=one_line(seen.summary, 600),
                data=seen.facts.model_dump(mode="json") if seen.facts else {},
            )
            seconds = round(time.monotonic() - began, 2)
            evidence.append(item)
            calls.append(
                ToolCall(tool=tool.NAME, project=suffix or None, seconds=seconds, evidence=(item.id,), error=crash)
            )
            inspection.progress(Update(f"{item.id}: {item.summary}", lasting=True))
    return tuple(evidence), Trajectory(tools=tuple(calls), steps=tuple(inspection.steps))


def _examinations(tool: Tool, inspection: Inspection) -> Iterator[tuple[str, Callable[[], Observation]]]:
    try:
        subjects = tool.subjects(inspection)
    except Exception as error:
        yield "", partial(_raise, error)
        return
    if not subjects:
        yield "", partial(not_measured, "There is no Python or JavaScript project here, and it handles only those.")
    for suffix, subject in subjects.items():
        yield suffix, partial(tool.examine, inspection, subject)


def _raise(error: Exception) -> Observation:
    raise error


def _guarded(examine: Callable[[], Observation]) -> tuple[Observation, str | None]:
    """What it saw, and the traceback if it crashed."""
    try:
        return examine(), None
    except InputError:
        raise
    except UnavailableError as error:
        return not_measured(str(error)), None
    except subprocess.TimeoutExpired:
        return not_measured("The tool ran out of time."), None
    except Exception as error:
        return not_measured(
            f"The tool crashed, which is our fault: {type(error).__name__}: {error}"
        ), traceback.format_exc()
