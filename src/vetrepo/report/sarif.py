"""The findings as SARIF 2.1.0, for code scanning in CI."""

import json
import re
from typing import Any
from urllib.parse import quote

from vetrepo.checks.check import title
from vetrepo.records.assessment import Assessment, Finding, Severity
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.journey import Journey
from vetrepo.records.record import Location
from vetrepo.report.journeys import told
from vetrepo.report.scores import DISCLAIMER
from vetrepo.text import one_line

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
LEVELS = {Severity.CRITICAL: "error", Severity.HIGH: "error", Severity.MEDIUM: "warning", Severity.LOW: "note"}


def render(assessment: Assessment) -> str:
    rules = {finding.rule: _rule(finding) for finding in assessment.findings}
    unmeasured = [
        {"level": "note", "message": _message(f"{item.id} was not measured: {item.summary}")}
        for item in assessment.evidence
        if item.status is EvidenceStatus.NOT_MEASURED
    ]
    run = {
        "tool": {"driver": {"name": "vetrepo", "version": assessment.run.vetrepo_version, "rules": [*rules.values()]}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": unmeasured}],
        "results": [_result(finding, list(rules).index(finding.rule), assessment) for finding in assessment.findings],
        "properties": {
            "score": assessment.score.model_dump(),
            "rubricVersion": assessment.run.rubric_version,
            "verdict": assessment.verdict.sentence,
            "advice": assessment.decision and assessment.decision.advice,
            "editedBy": assessment.edited and assessment.edited.by,
            "notice": DISCLAIMER,
        },
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.rule,
        "shortDescription": {"text": title(finding.rule)},
        "fullDescription": {"text": finding.reason},
        "help": {"text": finding.fix},
    }


def _result(finding: Finding, rule_index: int, assessment: Assessment) -> dict[str, Any]:
    # In SARIF, several `locations` mean one problem that needs them all changed; further examples are related ones.
    first, *others = finding.locations or (_manifest(finding, assessment),)
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": LEVELS[finding.severity],
        "message": _message(finding.message),
        "locations": [_location(first)],
        "relatedLocations": [{"id": number, **_location(other)} for number, other in enumerate(others, 1)],
        "codeFlows": [_flow(journey) for journey in finding.journeys if journey.steps],
        "properties": {
            "severity": finding.severity,
            "redFlag": finding.red_flag,
            "proof": finding.proof,
            "cost": finding.cost,
            "evidence": finding.evidence,
        },
    }


def _flow(journey: Journey) -> dict[str, Any]:
    account = told(journey)
    steps = [{"message": _message(f"{it.words} {it.detail}")} for it in account.actions]
    steps[-1] |= _location(account.location) if account.location else {}
    return {
        "message": _message(f"Expected: {account.expected} Seen: {account.seen} {account.error}"),
        "threadFlows": [{"locations": [{"location": it} for it in steps]}],
    }


def _manifest(finding: Finding, assessment: Assessment) -> Location:
    """Where to pin a finding with no place, since code scanning refuses a result with no location."""
    cited_first = sorted(assessment.evidence, key=lambda item: item.id not in finding.evidence)
    manifests = (item.data["project"]["manifest"] for item in cited_first if "project" in item.data)
    return Location(path=next(filter(None, manifests), "."))


def _location(location: Location) -> dict[str, Any]:
    uri = quote(location.path, errors="surrogateescape")
    physical: dict[str, Any] = {"artifactLocation": {"uri": uri, "uriBaseId": "%SRCROOT%"}}
    if location.line and location.line > 0:
        physical["region"] = {"startLine": location.line}
    return {"physicalLocation": physical}


def _message(text: str) -> dict[str, str]:
    """SARIF reads `[a](b)` as a link and `{0}` as a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", one_line(text, 1000)))}
