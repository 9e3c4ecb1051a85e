"""Each ecosystem's linter, with our own fixed rules, on product code alone."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vetrepo.ecosystems import ECOSYSTEMS, other
from vetrepo.ecosystems.ecosystem import Lint, LintsByReading
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation
from vetrepo.paths import unlimited
from vetrepo.records.code import CodeFile
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.lint import LintFacts
from vetrepo.records.progress import Update
from vetrepo.text import counted

NAME = LintFacts.TOOL

_MOST_LISTED = 50
# A comment may excuse its own line, but may not switch the linter off for a whole file.
_SWITCHES_OFF_A_FILE = re.compile(r"(?i)\b(?:(?:ruff|flake8)\s*:\s*(?:noqa|disable)|(?:es|ox)lint-disable(?!-))")


def subjects(inspection: Inspection) -> dict[str, str]:
    return {name: name for name in ECOSYSTEMS if name not in other.RUN_BY_HAND and _files(inspection, name)}


def examine(inspection: Inspection, subject: str) -> Observation:
    files, ecosystem = _files(inspection, subject), ECOSYSTEMS[subject]
    if isinstance(ecosystem, LintsByReading):
        lint = _by_reading(inspection, ecosystem, files)
    else:
        lint, files = _from_the_trials(inspection, subject, files)
    lines = sum(file.nloc for file in files)
    hits = sorted(lint.hits, key=lambda hit: (not hit.likely_bug, hit.location.path, hit.location.line or 0, hit.rule))
    unparsed = {hit.location.path for hit in hits if hit.rule == "syntax-error"}
    facts = LintFacts(
        linter=lint.linter,
        version=lint.version,
        files=len(files),
        lines=lines,
        findings=len(hits),
        likely_bugs=sum(hit.likely_bug for hit in hits),
        per_thousand_lines=round(1000 * len(hits) / lines, 1),
        by_rule=dict(Counter(hit.rule for hit in hits).most_common()),
        examples=tuple(hits[:_MOST_LISTED]),
        unparsed_lines=sum(file.nloc for file in files if file.path in unparsed),
    )
    summary = (
        f"{lint.linter} has {counted(facts.findings, 'finding')} ({facts.per_thousand_lines} per thousand lines), "
        f"with {counted(facts.likely_bugs, 'likely bug')}."
    )
    return Observation(EvidenceStatus.PROBLEM if facts.likely_bugs else EvidenceStatus.OK, summary, facts)


def _by_reading(inspection: Inspection, linter: LintsByReading, files: list[CodeFile]) -> Lint:
    """On a copy of the code alone, the linter cannot find the target's settings or leave a cache in it."""
    inspection.progress(Update(f"Linting {counted(len(files), 'file')}"))
    with TemporaryDirectory(prefix="vetrepo-lint-", ignore_cleanup_errors=True) as scratch:
        for file in files:
            copy = Path(unlimited(Path(scratch, file.path)))
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = inspection.snapshot.read_text(file.path)
            may_switch_off = any(map(text.lower().__contains__, ("ruff", "flake8", "lint-disable")))  # far quicker
            copy.write_bytes((_SWITCHES_OFF_A_FILE.sub("", text) if may_switch_off else text).encode())
        return linter.lint(Path(scratch).resolve(), inspection.settings, inspection.progress)


def _from_the_trials(inspection: Inspection, ecosystem: str, files: list[CodeFile]) -> tuple[Lint, list[CodeFile]]:
    """With those of the files that were linted."""
    lints, linted = [], set[str]()
    failure = UnavailableError("This code is in no sub-project that was run, and its linter needs the sandbox.")
    for project in (each for each in inspection.projects if each.ecosystem == ecosystem):
        try:
            if isinstance(lint := inspection.trial(project).lint, Exception):
                raise lint
        except UnavailableError as error:
            failure = error
            continue
        lints += [lint] if lint else []
        linted |= {file.path for file in inspection.files_of(project)}
    if not (files := [file for file in files if file.path in linted]):
        raise failure
    paths = {file.path for file in files}
    hits = dict.fromkeys(hit for lint in lints for hit in lint.hits if hit.location.path in paths)
    return replace(lints[0], hits=tuple(hits)), files


def _files(inspection: Inspection, ecosystem: str) -> list[CodeFile]:
    languages = ECOSYSTEMS[ecosystem].LANGUAGES - {"html", "kotlin"}  # no linter of ours reads these
    return [f for f in inspection.index.files if f.role is Role.PRODUCT and f.language in languages and f.nloc]
