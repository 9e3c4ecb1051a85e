"""The faults among what was seen. Each is shown again, from the start and by a new person, before it is reported."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.application.paths import fits, template
from vetrepo.records.assessment import Severity
from vetrepo.records.files import Role
from vetrepo.records.journey import Expect, Journey, Seen
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.use.browser.diagnosis import route_of
from vetrepo.use.browser.view import Call
from vetrepo.use.driver import run
from vetrepo.use.pages.person import Scene, leniently
from vetrepo.use.pages.site import Site
from vetrepo.use.values import marks_in
from vetrepo.use.words import words_in

_MOST_REPLAYED = 8


@dataclass
class Fault:
    sighting: Sighting
    scenes: list[Scene]  # that show this one cause


def confirmed(site: Site, scenes: Sequence[Scene]) -> list[Fault]:
    suspected: dict[object, Fault] = {}
    for scene in scenes:
        if sighting := _suspicion(site, scene, scenes):
            is_crash = sighting.kind == "broken-page" and scene.answer.error
            cause = (scene.answer.error, scene.answer.location) if is_crash else (sighting.kind, sighting.about)
            suspected.setdefault(cause, Fault(sighting, [])).scenes.append(scene)
    found = []
    for fault in sorted(suspected.values(), key=lambda it: it.sighting.kind == "dead-link")[:_MOST_REPLAYED]:
        replays = (run(site.system, it) for it in _journeys(fault))
        if journey := next((it for it in replays if _shows_the_same(it, fault.scenes[0])), None):
            found.append(Fault(fault.sighting.model_copy(update={"journey": journey}), fault.scenes))
    return found


def _suspicion(site: Site, scene: Scene, scenes: Sequence[Scene]) -> Sighting | None:
    answer, page, link = scene.answer, scene.page, scene.destination
    state, call, note = answer.diagnosis.state, answer.diagnosis.call, answer.diagnosis.note
    if state == "shown" and scene.claim and scene.entered and not answer.has_sent:
        told = f'"{site.system.mask(scene.claim)}", yet nothing is sent'
        found = _of_a_page("fake-success", page, told, _written(site, page, scene.claim))
        return found.model_copy(update={"severity": Severity.MEDIUM})  # reading tells whether more is at stake
    if call and (call.kind == "data" or call.method != "GET") and state in ("server crashed", "no such route"):
        is_our_own = marks_in(call.path.strip("/").partition("/")[0])  # we typed it into a field for an address
        return None if is_our_own else _of_a_call(site, scene, call)
    if state == "not found" and link.source and link.href and not scene.action and not _is_served(site, scene):
        quoted = (f"{mark}{link.href.removeprefix('#')}{mark}" for mark in "\"'`")
        return _of_a_page("dead-link", page, link.source, _written(site, link.source, *quoted))
    if answer.result == "crashed" and _is_on_a_users_way(scene, scenes):
        page = site.name_of(answer.path) if site.is_own(scene.view.url) else page
        after = f' after "{scene.action}"' if scene.action and not marks_in(scene.action) else ""
        detail = f"{note[0].lower()}{note[1:-1]}{after}"
        return _of_a_page("broken-page", page, detail, answer.location or site.location_of(page))
    return None


def _of_a_page(kind: str, page: str, detail: str, location: Location | None) -> Sighting:
    return Sighting(kind=kind, about=page, subject=page, detail=detail, location=location)


def _of_a_call(site: Site, scene: Scene, call: Call) -> Sighting:
    application = site.system.application
    route = route_of(call, application)
    name = f"{call.method} {route.template if route else site.name_of(call.path)}"
    if scene.answer.diagnosis.state == "no such route":
        start = call.path.rstrip("/0123456789") if "{" not in name else name.partition(" ")[2].partition("{")[0]
        written = (it.node for it in application.requests if not it.routes and start in it.url)
        place = next((Location(path=it.file.path, line=it.line) for it in written), site.location_of(scene.page))
        return Sighting(kind="missing-endpoint", about=name, subject=name, within=f"`{scene.page}`", location=place)
    place = scene.answer.location or (Location(path=route.node.file.path, line=route.node.line) if route else None)
    return Sighting(kind="broken-operation", about=name, subject=name, detail=f"HTTP {call.status}", location=place)


def _is_served(site: Site, scene: Scene) -> bool:
    """Another part may serve it in production, and a route may refuse with 404 for want of data or a setting."""
    link, application = scene.destination, site.system.application
    if marks_in(link.address) or link.trail[-1].about:  # it leads to a record that we have just made
        return False
    is_a_page = any("*" not in template(it.path) and fits(template(it.path), scene.page) for it in application.pages)
    return is_a_page or route_of(Call("GET", link.address), application) is not None


def _is_on_a_users_way(scene: Scene, scenes: Sequence[Scene]) -> bool:
    """A page that nothing leads to may count on what an earlier page hands it, or on someone being signed in."""
    is_led_to = any(
        it.destination.source for it in scenes if it.page == scene.page and it.signing_in == scene.signing_in
    )
    if scene.answer.diagnosis.state == "blank":  # which is all that some guards show to a stranger
        has_guards = any(it.view.asks_for_a_password for it in scenes)
        has_ever_shown = any(it.is_shown for it in scenes)
        return is_led_to and has_ever_shown and not scene.action and bool(scene.signing_in or not has_guards)
    return is_led_to or bool(scene.action) or scene.answer.error.startswith("ReferenceError")


def _written(site: Site, page: str, *texts: str) -> Location | None:
    """Of several files that hold one of the texts, the one that is named most like the page."""
    snapshot = site.system.snapshot
    paths = [it.path for it in snapshot.files if site.server.project.holds(it.path) and it.role is Role.PRODUCT]
    for path in sorted(paths, key=lambda it: -len({*words_in(it)} & {*words_in(page)})):
        for number, line in enumerate(snapshot.read_text(path).split("\n"), 1):
            if any(it in line for it in texts):
                return Location(path=path, line=number)
    return site.location_of(page)


def _journeys(fault: Fault) -> Iterator[Journey]:
    """First with only the forms that made the records on its way, then with all that had been sent."""
    scene = fault.scenes[0]
    *before, last = scene.destination.trail
    last = last.model_copy(update={"expect": Expect(sends=fault.sighting.kind == "fake-success")})
    earlier = [it for it in scene.saved if it != scene.destination.trail[: len(it)]]
    about = {it.about for it in scene.destination.trail}
    needed = [it for it in earlier if about & set(marks_in(it))]
    for forms in [needed] if needed == earlier else [needed, earlier]:
        preparing = (*(step for it in forms for step in it), *before)
        yield Journey(steps=(*scene.signing_in, *leniently(preparing), last))


def _shows_the_same(journey: Journey, scene: Scene) -> bool:
    seen = journey.steps[-1].seen or Seen(result="not run")
    return (
        journey.verdict == "fault"
        and seen.result == scene.answer.result
        and bool(seen.error) == bool(scene.answer.error)
    )
