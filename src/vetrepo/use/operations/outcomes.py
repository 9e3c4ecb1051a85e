"""What a tour comes to: the faults that show a second time, and an outcome for each operation."""

from collections.abc import Iterator

from vetrepo.application import Access, Place
from vetrepo.records.journey import STRANGER, Expect, Journey, Request
from vetrepo.records.review import Sighting
from vetrepo.records.use import Operation, Outcome
from vetrepo.use.blame import blame, is_within
from vetrepo.use.driver import run
from vetrepo.use.operations import leaks, lost_writes
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import named
from vetrepo.use.operations.tour import Sent, Suspect, Tour
from vetrepo.use.places import walk
from vetrepo.use.values import is_named
from vetrepo.use.words import mentions, words

BROKEN = "broken-operation"
_MOST_OF_A_KIND = 5  # that are run again


def suspect_crashes(tour: Tour, has_accounts: bool) -> None:
    """A stranger may be refused with a 500, so a crash before one counts only if the code is plainly wrong."""
    strangers = (it for it in tour.log if it.step.who == STRANGER and it.endpoint and it.endpoint.deed is Deed.READ)
    for sent in (it for it in (*tour.failed.values(), *strangers) if it.answer.result == "crashed"):
        endpoint, answer = sent.endpoint, sent.answer
        if not endpoint or answer.is_redirected or (_is_a_page(tour, endpoint) and not endpoint.parameters):
            continue
        if not (endpoint.is_certain or endpoint.route):  # we only guessed that it is there
            continue
        if _is_a_page(tour, endpoint) and not (endpoint.is_linked or answer.data):  # a user may never see it
            continue
        cause = blame(tour.system, answer, endpoint.route).cause
        guesses = endpoint.guessed if endpoint.source else sent.entered
        has_our_file = isinstance(sent.step, Request) and bool(sent.step.files)  # it may be of a kind that is not taken
        may_be_a_refusal = cause != "code" and (has_our_file or tour.is_its_way_to_refuse(sent))
        if may_be_a_refusal or any(mentions(answer.error, it) for it in guesses):
            is_theirs = False
        elif tour.has_a_made_up_account:
            is_theirs = cause == "code" and sent.step.who != STRANGER
        elif has_accounts and sent.step.who == STRANGER:
            is_theirs = cause == "code" and not (endpoint.route and endpoint.route.access is Access.GUARDED)
        else:
            is_theirs = cause == "code" or (cause in ("unknown", "input") and _was_valid(tour, sent, endpoint, cause))
        if is_theirs:
            detail = f"HTTP {answer.status}" if answer.status else "a crash of the whole server"
            location = answer.location or endpoint.location
            tour.suspect(BROKEN, endpoint, [sent], Expect(result="no crash"), detail=detail, location=location)


def _was_valid(tour: Tour, sent: Sent, endpoint: Endpoint, cause: str) -> bool:
    """Whether we have reason to hold the input valid, and our set-up sound."""
    answer = sent.answer
    has_written = any(it.method != "GET" and it.deed is not Deed.LOG_OUT for it in tour.working)
    is_in_handler = endpoint.route and answer.location and is_within(endpoint.route, answer.location)
    asked_for = (it for it in sent.entered if not named(endpoint.fields, it))  # by a complaint, which may tell no shape
    is_guessed = any(not _was_told_its_type(tour, endpoint, it) for it in asked_for)
    if not sent.is_complete or is_guessed or not (has_written or is_in_handler):
        return False
    line = ""
    if answer.location and answer.location.line:
        line = "".join(
            tour.system.snapshot.read_text(answer.location.path).splitlines()[answer.location.line - 1 :][:1]
        )
    names_ours = any(mentions(f"{answer.error} {line}", it) for it in sent.entered)
    if cause == "input":  # a form has every field that a person can fill in
        return endpoint.source == "form" and "null" in answer.error.lower() and not names_ours
    if endpoint.is_proven or endpoint.source in ("form", "schema"):
        return True
    if endpoint.fields:
        return endpoint.source == "code" and not endpoint.guessed and bool(answer.error) and not names_ours
    places = {it.place for it in tour.system.application.inputs(endpoint.route)} if endpoint.route else set()
    takes_more = bool(places & {Place.BODY, Place.FILE}) or (
        not endpoint.route and endpoint.method not in ("GET", "DELETE")
    )
    return not takes_more and all(is_named(it.name, words().fields.paging) for it in endpoint.query)


def _was_told_its_type(tour: Tour, endpoint: Endpoint, name: str) -> bool:
    """As Zod tells it, beside the field's path."""
    replies = (it.answer.data for it in tour.log if it.endpoint is endpoint and it.answer.result == "refused")
    issues = (it for reply in replies for _, it in walk(reply) if isinstance(it, dict))
    return any(it.get("path") == [name] and it.get("expected") in ("string", "number", "boolean") for it in issues)


def confirmed(tour: Tour, owner: str) -> list[Suspect]:
    """Those whose journeys show them again, with new people and records."""
    found: list[Suspect] = []
    for suspect in tour.suspects:
        if (
            sum(it.sighting.kind == suspect.sighting.kind for it in found) < _MOST_OF_A_KIND
            or suspect.sighting.kind == BROKEN
        ):
            shown = next((it for it in _runs(tour, suspect, owner) if _shows(it, suspect)), None)
            if shown:
                suspect.sighting = suspect.sighting.model_copy(update={"journey": shown})
                found.append(suspect)
    return found


def _runs(tour: Tour, suspect: Suspect, owner: str) -> Iterator[Journey]:
    """The shortest first. A crash or a leak may need the owner's records to be there."""
    journey = run(tour.system, suspect.journey)
    if any(it.seen and it.seen.status == 429 for it in journey.steps) and tour.restart():
        journey = run(tour.system, suspect.journey)
    yield journey
    if suspect.sighting.kind in (BROKEN, leaks.KIND) and journey.verdict == "sound":
        last = suspect.last
        earlier = (it for it in tour.log[: tour.log.index(last)] if it.is_done and it.step.who == owner)
        writes = {it.endpoint: it for it in earlier if it.endpoint and it.endpoint.deed in (Deed.CREATE, Deed.ACT)}
        yield run(tour.system, tour.journey([*writes.values(), last], suspect.journey.steps[-1].expect))


def _shows(journey: Journey, suspect: Suspect) -> bool:
    seen = journey.steps[-1].seen
    return journey.verdict == "fault" and seen is not None and seen.status == suspect.last.answer.status


def operations(tour: Tour, faults: list[Suspect]) -> Iterator[Operation]:
    """Pages are left to the browser, and a method that was only supposed is left out unless it answered."""
    broken = {it.endpoint: it.sighting for it in faults if it.sighting.kind in (BROKEN, lost_writes.KIND)}
    doubted = {it.endpoint for it in tour.suspects if it.sighting.kind == lost_writes.KIND}
    for endpoint in tour.endpoints:
        method, _, path = endpoint.about.partition(" ")
        is_there = endpoint.is_certain or endpoint in tour.working
        if endpoint in broken or (is_there and not _is_a_page(tour, endpoint)):
            outcome, note, needs = _outcome(tour, endpoint, broken.get(endpoint), endpoint in doubted)
            yield Operation(
                method=method, path=path, outcome=outcome, note=note, needs=needs, location=endpoint.location
            )


def _outcome(
    tour: Tour, endpoint: Endpoint, fault: Sighting | None, is_doubted: bool
) -> tuple[Outcome, str, str | None]:
    if fault:
        is_lost = fault.kind == lost_writes.KIND
        return (
            Outcome.BROKEN,
            f"It accepts the write, and {fault.detail}." if is_lost else f"It gives {fault.detail}.",
            None,
        )
    if endpoint in tour.working and not is_doubted:
        return Outcome.WORKS, "", None
    if not (sent := tour.failed.get(endpoint)):
        if endpoint.deed is Deed.LEFT_ALONE:
            return Outcome.NOT_REACHED, "It is not for a visitor to use.", None
        return Outcome.NOT_REACHED, "The time ran out." if tour.is_cut_short else "We had nothing to try it with.", None
    found = blame(tour.system, sent.answer, endpoint.route if sent.answer.result == "crashed" else None)
    if found.needs and not sent.is_denied:
        return Outcome.BLOCKED, f"It needs {found.needs}.", found.needs
    if sent.is_denied:
        return Outcome.NOT_REACHED, "None of our accounts may use it.", None
    note = (
        "It failed for want of something in our set-up." if found.cause == "set-up" else "It did not take what we sent."
    )
    return Outcome.NOT_REACHED, note, None


def _is_a_page(tour: Tour, endpoint: Endpoint) -> bool:
    if endpoint.deed is not Deed.READ:
        return False
    answers = [it.answer for it in tour.log if it.endpoint is endpoint and it.answer.result == "done"]
    calls = (
        (call.name for function in endpoint.route.functions[:1] for call in function.calls) if endpoint.route else ()
    )
    if answers:
        return answers[-1].data is None and answers[-1].status != 204
    return any(it.startswith("render") for it in calls) or (tour.endpoints.has_forms and "api" not in endpoint.pieces)
