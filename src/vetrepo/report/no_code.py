"""An assessment for someone who may not see the code: no line of its source, and none that its programs printed.

The evidence loses them, and the words are then written afresh from what is left, so that none can quote them. Names
stay: of files, functions, routes, packages and people, and of tests as far as they are identifiers. The briefs, which
are made of quotations, go whole. The score is the one that the whole evidence gave.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from vetrepo import checks, narrate
from vetrepo.narrate.decision import decision
from vetrepo.narrate.explanation import explanation_by_rules
from vetrepo.records.assessment import Assessment, Finding, Judgement, Trajectory
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence, EvidenceStatus
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import ReadmeFacts, Topic
from vetrepo.records.review import ReviewFacts
from vetrepo.records.running import Stage, Status
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts
from vetrepo.report.outline import title
from vetrepo.rules.phrases import listed

WITHHELD = "[withheld]"

_RAW_ERROR = re.compile(r"(fail with:) .*")
_OUR_OPENING = re.compile(r"(?:Its tests cannot start|We could not run its tests): ")
_OUR_TALLY = re.compile(r"[\d,]+ tests? passed[,.]")
_COMMAND = re.compile(r"`.*`", re.DOTALL)
_VERSIONS = re.compile(r"[\w .,*^~<>=!|+()\[\]-]*")
# A file or a class, then identifiers. What follows is a title or a case's values, which the program made as it ran.
_TEST_NAME = re.compile(r"[\w./@-]*(?:(?:::|#)\w+(?![\w ]* \w))*")


def _blanked(text: str | None) -> str | None:
    return text and WITHHELD


def _stage(stage: Any) -> Any:
    return stage | {"summary": _summary(Stage.model_validate(stage)), "steps": []}


def _test_names(tests: Sequence[str]) -> list[str]:
    names = ((test, found[0] if (found := _TEST_NAME.match(test)) else "") for test in tests)
    return [
        name if name == test else f"{name if re.search('[.:#/]', name) else ''} {WITHHELD}".strip()
        for test, name in names
    ]


def _statements(statements: Sequence[Any]) -> list[Any]:
    return [it | {"text": WITHHELD} if it["topic"] in (Topic.COMMAND, Topic.INSTALL) else it for it in statements]


def _without_the_error(text: str | None) -> str | None:
    opening, colon, _ = (text or "").partition(": ")
    return f"{opening}: {WITHHELD}" if colon else text


# What becomes of each field that can quote the target. A dot leads into a record, or into each record of a list.
_FIELDS: dict[str, dict[str, Callable[[Any], Any]]] = {
    BuildFacts.TOOL: {
        **dict.fromkeys(("install", "build", "start"), _stage),
        "recipe": lambda _: "",
        "changes": lambda changes: list(map(_without_the_error, changes)),
        "attempts": lambda tries: [it | {"summary": "worked" if it["worked"] else "did not work"} for it in tries],
    },
    SuiteFacts.TOOL: {
        "stage": _stage,
        "command": _blanked,
        "failures.example": lambda _: "",
        "failures.cause": lambda cause: _RAW_ERROR.sub(rf"\1 {WITHHELD}", cause),
        **dict.fromkeys(("failures.tests", "flaky"), _test_names),
        "skip_reasons": lambda reasons: {WITHHELD: sum(reasons.values())} if reasons else {},
    },
    StrengthFacts.TOOL: {
        "survivors.before": _blanked,
        "survivors.after": _blanked,
        "distrusted_tests": _test_names,
        "why_not_tried": _without_the_error,
    },
    DependencyFacts.TOOL: {"declared.constraint": lambda text: text if _VERSIONS.fullmatch(text) else WITHHELD},
    ReadmeFacts.TOOL: {"statements": _statements},
    LintFacts.TOOL: {"examples": lambda hits: [hit | {"message": hit["rule"]} for hit in hits]},
    ReviewFacts.TOOL: {
        **dict.fromkeys(("sightings.subject", "sightings.detail"), _blanked),
        "sightings.quote": lambda _: None,
        "portrait": lambda _: [],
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
    found = tuple(
        it.model_copy(update={"cost": (costs[it.rule] or [0]).pop(), "message": _message(it)})
        for it in checks.find(shown)
    )
    tools = tuple(call.model_copy(update={"error": call.error and WITHHELD}) for call in trajectory.tools)
    return shown, found, Trajectory(tools=tools)


def without_code(saved: Assessment) -> Assessment:
    """A model that saw the code may have quoted it, so all its words go. Its score stays."""
    if saved.code_withheld:
        return saved
    evidence, findings, trajectory = withheld(saved.evidence, saved.findings, saved.trajectory)
    judgement, reader = Judgement(score=saved.score, dimensions=saved.dimensions), saved.run.reader
    decided = decision(evidence, findings, reader, saved.decision.day_rate if saved.decision else None)
    return saved.model_copy(
        update={
            "code_withheld": True,
            "evidence": evidence,
            "findings": findings,
            "trajectory": trajectory,
            "verdict": narrate.verdict(evidence, findings, judgement, reader),
            "summary": narrate.summary(None, evidence, findings, judgement, reader),
            "decision": decided,
            "briefs": {},
            "explanations": tuple(explanation_by_rules(each.function) for each in saved.explanations),
            "opinion": saved.opinion and saved.opinion.model_copy(update={"claims": ()}),
            "excerpts": (),
        }
    )


def _message(finding: Finding) -> str:
    """A sentence of the review's makes no sense without the code that it was built around."""
    if WITHHELD not in finding.message or finding.evidence != (ReviewFacts.TOOL,):
        return finding.message
    files = listed(dict.fromkeys(place.path for place in finding.locations), 3)
    return f"{title(finding.rule)}{f', in {files}' if files else ''}."


def evidence_without_code(item: Evidence) -> Evidence:
    summary, data = item.summary, item.data
    for path, change in _FIELDS.get(item.tool, {}).items():
        data = _changed(data, path.split("."), change)
        if change is _stage and data and (value := item.data[path])["summary"] != data[path]["summary"]:
            # The tool's summary ends in the stage's, which may have been cut short.
            head = " ".join(value["summary"].split())[:30]
            summary = summary.partition(head)[0] + data[path]["summary"] if head in summary else summary
    if (item.status is EvidenceStatus.NOT_MEASURED and item.tool not in (BuildFacts.TOOL, SuiteFacts.TOOL)) or not data:
        summary = _without_the_error(summary) or ""
    return item.model_copy(update={"summary": summary, "data": data})


def _changed(value: Any, path: Sequence[str], change: Callable[[Any], Any]) -> Any:
    if not path:
        return change(value)
    if isinstance(value, list):
        return [_changed(each, path, change) for each in value]
    return value | {path[0]: _changed(value[path[0]], path[1:], change)} if path[0] in value else value


def _summary(stage: Stage) -> str:
    """A stage that went wrong tells why in the words of what it ran."""
    ran_and_failed = stage.status is Status.FAILS or (stage.status is Status.UNDETERMINED and stage.steps)
    if not ran_and_failed or _OUR_TALLY.match(stage.summary):
        return _COMMAND.sub("its command", stage.summary)
    opening = _OUR_OPENING.match(stage.summary)
    return f"{opening[0] if opening else ''}the error is withheld."
