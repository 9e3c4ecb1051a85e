"""Run every check on code over all of the Python and JavaScript, and draw a portrait of the project."""

from vetrepo.checks import Codebase, all_checks
from vetrepo.checks.run import run_checks
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.review_code.portrait import frameworks_of, portrait_of
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.progress import Update
from vetrepo.records.review import ReviewFacts
from vetrepo.text import counted, one_line

NAME = ReviewFacts.TOOL
subjects = whole_target


def examine(inspection: Inspection, subject: None) -> Observation:
    inspection.progress(Update("Reviewing the code"))
    code = Codebase(inspection)
    scripts = [path for path, file in code.facts.files.items() if file.source.strip() or not path.endswith(".html")]
    read, unread = (
        [it for it in paths if code.snapshot.role(it) is Role.PRODUCT] for paths in (scripts, code.facts.unread)
    )
    if not (read or unread):
        return not_measured("There is no Python or JavaScript here, and it reviews only those.")
    results = run_checks(code)
    facts = ReviewFacts(
        name=one_line(code.snapshot.name),
        shape=code.shape,
        frameworks=frameworks_of(code),
        files_read=len(read),
        files=len(read) + len(unread),
        counts=results.counts,
        sightings=tuple(results.sightings),
        portrait=tuple(portrait_of(code)),
        crashed=tuple(results.crashed),
    )
    found = [count for name, count in facts.counts.items() if all_checks()[name].is_finding]
    places = f"{counted(sum(found), 'place')} to look at, of {counted(len(found), 'kind')}" if found else "no fault"
    summary = f"Reading {counted(len(read), 'file')} shows {places}."
    if unread:
        summary += f" {counted(len(unread), 'file')}, such as {one_line(unread[0])}, could not be parsed."
    if facts.crashed:
        summary += f" {counted(len(facts.crashed), 'check')} crashed, which is our fault."
    return Observation(EvidenceStatus.PROBLEM if found else EvidenceStatus.OK, summary, facts)
