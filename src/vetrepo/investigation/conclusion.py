"""What stands when an investigation ends. Each journey is run once more, on a fresh start, and that run decides."""

from contextlib import suppress

from vetrepo.errors import UnavailableError
from vetrepo.inspector import record, use_application
from vetrepo.investigation.proofs import Proved, proved_by
from vetrepo.investigation.tools import Toolbox
from vetrepo.investigation.walk import Walk
from vetrepo.polygraph.account.project import ProjectCode
from vetrepo.records.evidence import facts_in
from vetrepo.records.investigation import Investigation, ModelFinding, Requirement
from vetrepo.records.journey import Expect, Journey, Open
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.records.use import Operation, Outcome, Page, UseFacts
from vetrepo.use.merging import each_once

_BREAKS_A_FEATURE = ("broken-page", "broken-operation", "lost-write")


def conclude(toolbox: Toolbox, account: Investigation) -> Investigation:
    """What was proved joins the evidence of using the application. `account` says who looked, and at what cost."""
    toolbox.stop()
    findings, proved = [], UseFacts()
    try:
        for number, finding in enumerate(toolbox.findings, 1):
            finding, facts = _tried(toolbox, finding)
            proved += facts
            findings += [finding] if finding.proved_as or _stands_unproved(toolbox, number, finding) else []
        requirements = tuple(_judged(toolbox, *it) for it in enumerate(toolbox.requirements, 1))
    finally:
        toolbox.stop()
    if proved.sightings:
        known = next((facts for _, facts in facts_in(toolbox.inspection.evidence, UseFacts)), UseFacts())
        record(toolbox.inspection, use_application.NAME, use_application.observed(each_once(known + proved)))
    counts = {"dropped": len(toolbox.findings) - len(findings), "tool_calls": len(toolbox.calls)}
    repairs = {"started": tuple(toolbox.plans), "plans": toolbox.plans}
    return account.model_copy(update={"findings": tuple(findings), "requirements": requirements, **counts, **repairs})


def _stands_unproved(toolbox: Toolbox, number: int, finding: ModelFinding) -> bool:
    """A second look upheld it, and it is true to the code at one of its places at least."""
    if not toolbox.upheld.get(number):
        return False
    project = ProjectCode(toolbox.inspection.index.functions, toolbox.inspection.snapshot.read_text)
    return not all(project.refutes(f"{finding.title}\n{finding.why}", place) for place in finding.places)


def _walked(toolbox: Toolbox, journey: Journey | None) -> Walk | None:
    with suppress(UnavailableError):
        return toolbox.walk(journey) if journey else None
    return None


def _tried(toolbox: Toolbox, finding: ModelFinding) -> tuple[ModelFinding, UseFacts]:
    walk = _walked(toolbox, finding.journey)
    if walk and (proved := proved_by(walk)):
        again = _walked(toolbox, _as_a_test(walk, proved))
        if again and again.journey.verdict == "fault" and (twice := proved_by(again)) and twice.kind == proved.kind:
            shown = finding.model_copy(update={"journey": None, "proved_as": proved.kind})
            return shown, _as_facts(twice, again.journey, finding.places[0])
    return finding.model_copy(update={"journey": walk.journey if walk and walk.is_whole else None}), UseFacts()


def _as_a_test(walk: Walk, proved: Proved) -> Journey:
    """With what a sound application would do, which may be to refuse the deed. It must fail a second time."""
    steps = {it: it.step for it in walk.steps}
    if proved.kind not in _BREAKS_A_FEATURE:
        steps[proved.at] = proved.at.step.model_copy(update={"expect": Expect(result="anything")})
    steps[walk.last] = walk.last.step.model_copy(update={"expect": proved.expect, "about": proved.about, "keep": {}})
    return Journey(steps=tuple(steps.values()))


def _as_facts(proved: Proved, journey: Journey, quoted: Location) -> UseFacts:
    at, route = proved.at, proved.at.route
    place = Location(path=route.node.file.path, line=route.node.line) if route else None
    location = at.answer.location or place or Location(path=quoted.path, line=quoted.line)
    seen = Sighting(
        kind=proved.kind, about=at.about, subject=at.about, detail=proved.detail, location=location, journey=journey
    )
    facts = UseFacts(sightings=(seen,))
    if proved.kind not in _BREAKS_A_FEATURE:
        return facts
    if isinstance(at.step, Open):
        return facts + UseFacts(pages=(Page(path=at.about, outcome=Outcome.BROKEN, location=location),))
    method, path = at.about.split(" ", 1)
    broken = Operation(method=method, path=path, outcome=Outcome.BROKEN, location=location)
    return facts + UseFacts(operations=(broken,))


def _judged(toolbox: Toolbox, number: int, text: str) -> Requirement:
    walk = _walked(toolbox, toolbox.judged.get(number))
    if not (walk and walk.is_whole):
        return Requirement(text=text)
    return Requirement(text=text, status="met" if walk.journey.verdict == "sound" else "not_met", journey=walk.journey)
