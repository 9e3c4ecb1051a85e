"""The Inspector: runs each tool on each of its subjects, and gathers evidence. It holds no opinion."""

import subprocess
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from vetrepo.errors import InputError, SkippedError, UnavailableError
from vetrepo.inspector import (
    analyze_git_history,
    audit_dependencies,
    check_build,
    check_dependencies,
    check_readme,
    check_test_strength,
    find_red_flags,
    read_architecture,
    review_code,
    run_linter,
    run_tests,
    take_inventory,
    use_application,
)
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.orders import Orders
from vetrepo.inspector.tool import Observation, Tool, not_measured
from vetrepo.records.assessment import ToolCall, Trajectory
from vetrepo.records.evidence import Evidence, EvidenceStatus
from vetrepo.records.progress import Phase, Update
from vetrepo.text import one_line

__all__ = ["Inspection", "Orders", "examine_again", "inspect", "record"]

# In the order in which they run. A tool may read the evidence of those before it.
TOOLS: tuple[Tool, ...] = (
    read_architecture,
    analyze_git_history,
    check_dependencies,
    find_red_flags,
    run_linter,
    check_build,
    run_tests,
    check_test_strength,
    use_application,
    audit_dependencies,
    check_readme,
    review_code,
    take_inventory,
)
# The tools that open a phase.
_OPENS = {
    read_architecture.NAME: Update("Reading the code", stage=Phase.READ),
    check_build.NAME: Update("Seeing what there is to run", stage=Phase.RUN),
    audit_dependencies.NAME: Update("Auditing the dependencies", stage=Phase.AUDIT),
}


def inspect(
    inspection: Inspection,
    shown: Callable[[Evidence], Evidence] = lambda item: item,
    then: Callable[[], None] | None = None,
) -> tuple[tuple[Evidence, ...], Trajectory]:
    """A tool that crashes or runs out of time gives evidence that says so, and the others still report.

    No later stage ever holds a secret. `shown` gives as much of a piece of evidence as the progress may tell. `then` is
    called after the last tool, while the sandboxes are still open.
    """
    mask, stage = masker(inspection), None
    inspection.mask = mask
    with inspection.closing:
        with suppress(Exception):  # each tool that needs the trials meets the same error, and reports it
            inspection.trials  # noqa: B018 - they run while the code is read
        for tool in TOOLS:
            if tool is run_linter and inspection.orders.run:  # the first that may wait for the trials
                _guarded(partial(use_application.prepare, inspection))
                _guarded(partial(review_code.tell_first_look, inspection))
            if opening := _OPENS.get(tool.NAME):
                stage = opening.stage
                inspection.progress(opening)
            for item in _examined(inspection, tool):
                told = shown(item).summary
                inspection.progress(Update(f"{item.id}: {told}", lasting=True, stage=stage, plain=told))
        if then:
            then()
    return tuple(inspection.evidence), mask(Trajectory(tools=tuple(inspection.calls), steps=tuple(inspection.steps)))


def examine_again(inspection: Inspection, *tools: Tool) -> list[Evidence]:
    return [item for tool in tools for item in _examined(inspection, tool)]


def record(inspection: Inspection, tool: str, seen: Observation, suffix: str = "") -> Evidence:
    """It takes the place of any evidence with its id."""
    mask, new_steps = inspection.mask, inspection.steps[inspection.steps_learnt :]
    mask.learn(step.output for step in new_steps)
    inspection.steps_learnt += len(new_steps)
    item = Evidence(
        id=f"{tool}:{suffix}" if suffix else tool,
        tool=tool,
        status=seen.status,
        summary=one_line(mask(seen.summary), 600),
        own_words=seen.own_words,
        data=mask(seen.facts).model_dump(mode="json") if seen.facts else {},
    )
    inspection.evidence[:] = {it.id: it for it in (*inspection.evidence, item)}.values()
    return item


def _examined(inspection: Inspection, tool: Tool) -> Iterator[Evidence]:
    for suffix, examine in _examinations(tool, inspection):
        began = time.monotonic()
        seen, crash = _guarded(examine)
        if seen:
            item, seconds = record(inspection, tool.NAME, seen, suffix), round(time.monotonic() - began, 2)
            call = ToolCall(tool=tool.NAME, project=suffix or None, seconds=seconds, evidence=(item.id,), error=crash)
            inspection.calls.append(call)
            yield item


def _examinations(tool: Tool, inspection: Inspection) -> Iterator[tuple[str, Callable[[], Observation | None]]]:
    try:
        subjects = tool.subjects(inspection)
    except Exception as error:
        yield "", partial(_raise, error)
        return
    if not subjects:
        yield "", partial(not_measured, "There is no code here of a kind that this tool handles.")
    for suffix, subject in subjects.items():
        yield suffix, partial(tool.examine, inspection, subject)


def _raise(error: Exception) -> Observation:
    raise error


def _guarded(examine: Callable[[], Observation | None]) -> tuple[Observation | None, str | None]:
    """What it saw, and the traceback if it crashed."""
    try:
        return examine(), None
    except InputError:
        raise
    except UnavailableError as error:
        return Observation(EvidenceStatus.NOT_MEASURED, str(error), own_words=isinstance(error, SkippedError)), None
    except subprocess.TimeoutExpired:
        return not_measured("The tool ran out of time."), None
    except Exception as error:
        why = f"The tool crashed, which is our fault: {type(error).__name__}: {error}"
        return Observation(EvidenceStatus.NOT_MEASURED, why, own_words=False), traceback.format_exc()
