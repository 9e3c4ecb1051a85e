"""An assessment for someone who may not see the code: no line of its source, and none that its programs printed.

The evidence loses them, and the words are then written afresh from what is left, so that none can quote them. Names
stay: of files, functions, routes, tables, packages and people, and of tests as far as they are identifiers. So does
what the project says that it is for. The score is the one that the whole evidence gave.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from vetrepo import checks
from vetrepo.narrate.explanation import explanation_by_rules
from vetrepo.records.assessment import Assessment, Finding, Trajectory
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence
from vetrepo.records.investigation import Investigation
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import ReadmeFacts, Topic
from vetrepo.records.review import WITHHELD, ReviewFacts
from vetrepo.records.running import CauseKind, Stage, StartedBy, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.records.use import UseFacts
from vetrepo.report.edits import retold, unedited, with_edits
from vetrepo.rules.results import Results
from vetrepo.rules.use import use_of

_ERROR = "the error is withheld."
_STARTED = {
    None: "it worked",
    StartedBy.REQUEST: "its server answered its first request",
    StartedBy.HELP: "its command answered --help",
    StartedBy.IMPORT: "it loads",
    StartedBy.PAGE_FILES: "its page has the files that it loads",
    StartedBy.PARSING: "its scripts parse",
}
_OF_NAMES = ("module", "route", "page", "table", "service", "practice")  # topics of a portrait
_VERSIONS = re.compile(r"[\w .,*^~<>=!|+()\[\]-]*")
# A file or a class, then identifiers. What follows is a title or a case's values, which the program made as it ran.
_TEST_NAME = re.compile(r"[\w./@-]*(?:(?:::|#)\w+(?![\w ]* \w))*")


def _blanked(text: str | None) -> str | None:
    return text and WITHHELD


def _went_wrong(stage: Stage) -> bool:
    """Then it tells why in the words of what it ran."""
    return stage.status is Status.FAILS or (stage.status is Status.UNDETERMINED and bool(stage.steps))


def _stage(data: Any) -> Any:
    """One that passed names its command."""
    stage = Stage.model_validate(data)
    passed = _STARTED.get(stage.by, _STARTED[None])
    summary = _ERROR if _went_wrong(stage) else passed if stage.status.passed else stage.summary
    return data | {"summary": summary, "steps": []}


def _suite(data: Any) -> Any:
    """A suite that gave results is told by its counts."""
    suite, stage = SuiteFacts.model_validate(data), data["stage"] | {"steps": []}
    openings = {TestOutcome.BROKEN: "Its tests cannot start", TestOutcome.NOT_RUN: "We could not run its tests"}
    if _went_wrong(suite.stage) and not (suite.counts.passed or suite.counts.failed):
        stage["summary"] = f"{openings.get(suite.outcome, 'Its tests gave no result')}: {_ERROR}"
    return data | {"stage": stage}


def _failure(group: Any) -> Any:
    """A cause of no known kind is told by the test's own message."""
    quotes = group.get("kind") in (None, CauseKind.ERROR)
    cause = f"fail with: {WITHHELD}" if quotes else group["cause"]
    return group | {"cause": cause, "example": "", "tests": _test_names(group["tests"])}


def _why_not_tried(data: Any) -> Any:
    return data if data.get("out_of_time") else data | {"why_not_tried": _blanked(data.get("why_not_tried"))}


def _test_names(tests: Sequence[str]) -> list[str]:
    names = ((test, found[0] if (found := _TEST_NAME.match(test)) else "") for test in tests)
    return [
        name if name == test else f"{name if re.search('[.:#/]', name) else ''} {WITHHELD}".strip()
        for test, name in names
    ]


def _statements(statements: Sequence[Any]) -> list[Any]:
    return [it | {"text": WITHHELD} if it["topic"] in (Topic.COMMAND, Topic.INSTALL) else it for it in statements]


def _sightings(sightings: Sequence[Any]) -> list[Any]:
    """A subject stays where it is the name of the route, page or table."""
    return [
        it
        | {"quote": None, "journey": None, "detail": _blanked(it["detail"])}
        | ({} if it["subject"].strip("`") == it.get("about") else {"subject": _blanked(it["subject"])})
        for it in sightings
    ]


# What becomes of each field that can quote the target. A dot leads into a record, or into each record of a list.
# No name stands for the whole of the data.
_FIELDS: dict[str, dict[str, Callable[[Any], Any]]] = {
    BuildFacts.TOOL: {
        **dict.fromkeys(("install", "build", "start"), _stage),
        "recipe": lambda _: "",
        "changes": lambda changes: [WITHHELD] * len(changes),
        "attempts": lambda tries: [it | {"summary": "worked" if it["worked"] else "did not work"} for it in tries],
    },
    SuiteFacts.TOOL: {
        "": _suite,
        "command": _blanked,
        "failures": lambda groups: list(map(_failure, groups)),
        "flaky": _test_names,
        "skip_reasons": lambda reasons: {WITHHELD: sum(reasons.values())} if reasons else {},
    },
    StrengthFacts.TOOL: {
        "survivors.before": _blanked,
        "survivors.after": _blanked,
        "distrusted_tests": _test_names,
        "": _why_not_tried,
    },
    DependencyFacts.TOOL: {"declared.constraint": lambda text: text if _VERSIONS.fullmatch(text) else WITHHELD},
    ReadmeFacts.TOOL: {"statements": _statements},
    LintFacts.TOOL: {"examples": lambda hits: [hit | {"message": hit["rule"]} for hit in hits]},
    ReviewFacts.TOOL: {
        "sightings": _sightings,
        "portrait": lambda remarks: [it | {"quote": None} for it in remarks if it["topic"] in _OF_NAMES],
    },
    UseFacts.TOOL: {
        "sightings": _sightings,
        "examples.title": _blanked,
        "screenshots": lambda _: [],
        "crashed": lambda tracebacks: [WITHHELD] * len(tracebacks),
    },
}


def withheld(
    evidence: Sequence[Evidence], findings: Sequence[Finding], trajectory: Trajectory
) -> tuple[tuple[Evidence, ...], tuple[Finding, ...], Trajectory]:
    """The findings keep their costs, and the trajectory keeps only which tools ran."""
    shown = tuple(map(evidence_without_code, evidence))
    costs = defaultdict(list)
    for finding in reversed(findings):
        costs[finding.rule].append(finding.cost)
    found = tuple(it.model_copy(update={"cost": (costs[it.rule] or [0]).pop()}) for it in checks.find(shown))
    tools = tuple(call.model_copy(update={"error": call.error and WITHHELD}) for call in trajectory.tools)
    return shown, found, Trajectory(tools=tools)


def without_code(saved: Assessment) -> Assessment:
    """A model that saw the code may have quoted it, so all its words go. Its score stays."""
    if saved.code_withheld:
        return saved
    if edited := saved.edited:
        return with_edits(without_code(retold(unedited(saved), saved.day_rate)), edited.by, edited.edits)
    evidence, findings, trajectory = withheld(saved.evidence, saved.findings, saved.trajectory)
    left = {
        "code_withheld": True,
        "evidence": evidence,
        "findings": findings,
        "trajectory": trajectory,
        "use": use_of(Results.of(evidence)),
        "explanations": tuple(explanation_by_rules(each.function) for each in saved.explanations),
        "opinion": saved.opinion and saved.opinion.model_copy(update={"claims": ()}),
        "excerpts": (),
        "investigation": saved.investigation and _investigation(saved.investigation),
    }
    return retold(saved.model_copy(update=left), saved.day_rate)


def _investigation(looked: Investigation) -> Investigation:
    requirements = tuple(it.model_copy(update={"journey": None}) for it in looked.requirements)
    return looked.model_copy(update={"findings": (), "plans": {}, "requirements": requirements})


def evidence_without_code(item: Evidence) -> Evidence:
    data = item.data
    for path, change in _FIELDS.get(item.tool, {}).items() if data else ():
        data = _changed(data, path.split("."), change) if path else change(data)
    return item.model_copy(update={"summary": _summary(item, data), "data": data})


def _summary(item: Evidence, data: Any) -> str:
    if not data:
        return item.summary if item.own_words else f"It was not measured: {_ERROR}"
    if item.tool == SuiteFacts.TOOL:
        return str(data["stage"]["summary"])
    if item.tool == BuildFacts.TOOL and any(it.status.passed or _went_wrong(it) for it in _stages(item.data).values()):
        return " ".join(f"{verb.title()}: {_outcome(stage)}." for verb, stage in _stages(data).items())
    return item.summary


def _outcome(stage: Stage) -> str:
    return stage.summary if stage.status.passed else stage.status.replace("_", " ")


def _stages(build: Any) -> dict[str, Stage]:
    return BuildFacts.model_validate(build).stages


def _changed(value: Any, path: Sequence[str], change: Callable[[Any], Any]) -> Any:
    if not path:
        return change(value)
    if isinstance(value, list):
        return [_changed(each, path, change) for each in value]
    return value | {path[0]: _changed(value[path[0]], path[1:], change)} if path[0] in value else value
