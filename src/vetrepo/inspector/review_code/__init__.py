"""Read the Python and JavaScript as a reviewer would: for unfinished work, bugs, drift, limits to scale, operations."""

import re
from collections import Counter
from typing import Literal

from vetrepo.checks import Codebase, all_checks
from vetrepo.checks.run import run_checks
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.review_code.checks import CHECKS, MISLED_BY_A_MANUAL
from vetrepo.inspector.review_code.portrait import frameworks_of, portrait_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.progress import Update
from vetrepo.records.record import Location
from vetrepo.records.review import ReviewFacts, Sighting
from vetrepo.text import counted, one_line, printable

NAME = ReviewFacts.TOOL
subjects = whole_target

_MOST_OF_A_KIND = 10
_TINY_LIBRARY = 500  # lines
_LONGEST_QUOTE = 120
_NOTE_LINES = 3  # around the start of a note to automated reviewers
_MAY_HOLD_A_SECRET = re.compile(r"(?i)secret|passw|pwd|_pass\b|token|key\w*\W{1,6}[\"']|://\S*@|[\w+/=-]{32}")


def examine(inspection: Inspection, subject: None) -> Observation:
    inspection.progress(Update("Reviewing the code"))
    code = Review(inspection)
    if not code.modules:
        return not_measured("There is no Python or JavaScript here, and it reviews only those.")
    results = run_checks(codebase := Codebase(inspection))
    counts, sightings, crashed = Counter(results.counts), results.sightings, results.crashed
    shape = _shape(code)
    has_a_manual = shape == "library" and code.product_lines > _TINY_LIBRARY
    for check in (check for check in CHECKS if not (has_a_manual and check in MISLED_BY_A_MANUAL)):
        kind = check.__name__.replace("_", "-")
        if kind in all_checks():
            continue
        try:
            seen = [each for each in dict.fromkeys(check(code)) if not _is_planted(code, each.path, each.line)]
        except Exception:  # one check's slip must not cost all the others
            crashed.append(kind)
            continue
        counts.update({kind: len(seen)} if seen else {})
        sightings += (_sighting(code, kind, each) for each in seen[:_MOST_OF_A_KIND])
    facts = ReviewFacts(
        name=one_line(inspection.snapshot.name),
        shape=codebase.shape,
        frameworks=frameworks_of(codebase),
        files_read=len(code.modules),
        files=len(code.readable),
        counts=dict(counts),
        sightings=tuple(sightings),
        portrait=tuple(portrait_of(codebase)),
        crashed=tuple(crashed),
    )
    read = counted(facts.files, "file") if code.is_whole else f"{facts.files_read:,} of {facts.files:,} files"
    kinds = f", of {counted(len(counts), 'kind')}" if counts else ""
    summary = f"Reading {read} shows {counted(counts.total(), 'place') if counts else 'nothing'} to look at{kinds}."
    failed = f" {counted(len(crashed), 'check')} crashed, which is our fault." if crashed else ""
    return Observation(EvidenceStatus.PROBLEM if counts else EvidenceStatus.OK, summary + failed, facts)


def _shape(code: Review) -> Literal["service", "program", "library"]:
    if code.service:
        return "service"
    return "program" if code.reachability.is_program else "library"


def _sighting(code: Review, kind: str, seen: Seen) -> Sighting:
    module = code.by_path.get(seen.path or "")
    routine = module.routine_at(seen.position) if module and seen.position is not None else None
    within = code.request_of(routine) if routine and not routine.name else routine.label if routine else seen.path
    if within == "exports":  # `module.exports = function …` has only its file's name
        within = seen.path
    request = code.request_of(routine) if routine and routine.name else within
    return Sighting(
        kind=kind,
        location=Location(path=seen.path, line=seen.line) if seen.path else None,
        commit=seen.commit,
        within=one_line(f"`{within}`" + (f" (`{request}`)" if request != within else "")) if within else "",
        subject=printable(seen.subject)[:400],
        detail=printable(seen.detail)[:400],
        quote=_quote(code, seen.path, seen.line),
    )


def _quote(code: Review, path: str | None, line: int | None) -> str | None:
    if not path or not line:
        return None
    lines = (code.snapshot.read_text(path) or code.inspection.documents.get(path, "")).split("\n")
    text = "".join(lines[line - 1 : line]).strip()
    is_plain = len(text) > 3 and text == printable(text) and not _MAY_HOLD_A_SECRET.search(text)
    return text[:_LONGEST_QUOTE] if is_plain else None


def _is_planted(code: Review, path: str | None, line: int | None) -> bool:
    """No word of a note to automated reviewers is passed on."""
    return any(note.path == path and abs((note.line or 1) - (line or 1)) <= _NOTE_LINES for note in code.planted_notes)
