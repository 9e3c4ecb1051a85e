"""Run the checks on code, and draw a portrait of the project."""

from vetrepo.checks import Theme, all_checks
from vetrepo.checks.run import run_checks
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.review_code.portrait import frameworks_of, portrait_of
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.progress import Update
from vetrepo.records.review import ReviewFacts
from vetrepo.text import counted, one_line

NAME = ReviewFacts.TOOL
subjects = whole_target


def tell_first_look(inspection: Inspection) -> None:
    """The grave faults that reading suspects, for whoever waits while the project is installed."""
    if inspection.codebase.shape == "library":
        return
    grave = (it for it in all_checks().values() if it.severity in (Severity.CRITICAL, Severity.HIGH) and it.is_finding)
    # Drift is judged beside the check of the README, which needs the run.
    seen = run_checks(inspection.codebase, [it for it in grave if it.is_on_code and it.theme is not Theme.DRIFT])
    for kind, count in seen.counts.items():
        first = next((it.location.path for it in seen.sightings if it.kind == kind and it.location), "")
        where = f"in {one_line(first)}" if first and count == 1 else f"in {counted(count, 'place')}"
        inspection.progress(Update(f"Reading suspects: {kind.replace('-', ' ')}, {where}.", lasting=True))


def examine(inspection: Inspection, subject: None) -> Observation:
    inspection.progress(Update("Reviewing the code"))
    code = inspection.codebase
    scripts = [path for path, file in code.facts.files.items() if file.source.strip() or not path.endswith(".html")]
    read, unread = (
        [it for it in paths if code.snapshot.role(it) is Role.PRODUCT] for paths in (scripts, code.facts.unread)
    )
    has_scripts = bool(read or unread)
    results = run_checks(
        code, None if has_scripts else [it for it in all_checks().values() if it.in_any_language or it.in_java_and_go]
    )
    if not (has_scripts or results.counts or code.compiled.app.routes):
        return not_measured("There is no Python or JavaScript here, and most of its checks read only those.")
    facts = ReviewFacts(
        name=one_line(code.snapshot.name),
        shape=code.shape,
        frameworks=frameworks_of(code),
        files_read=len(read),
        files=len(read) + len(unread),
        routes_read=sum(it.is_served for it in (*code.app.routes, *code.compiled.app.routes)),
        counts=results.counts,
        sightings=tuple(results.sightings),
        portrait=tuple(portrait_of(code)) if has_scripts else (),
        crashed=tuple(results.crashed),
    )
    found = [count for name, count in facts.counts.items() if all_checks()[name].is_finding]
    places = f"{counted(sum(found), 'place')} to look at, of {counted(len(found), 'kind')}" if found else "no fault"
    summary = f"Reading {counted(len(read), 'file') if has_scripts else 'its routes and settings'} shows {places}."
    if unread:
        summary += f" {counted(len(unread), 'file')}, such as {one_line(unread[0])}, could not be parsed."
    if facts.crashed:
        summary += f" {counted(len(facts.crashed), 'check')} crashed, which is our fault."
    return Observation(EvidenceStatus.PROBLEM if found else EvidenceStatus.OK, summary, facts)
