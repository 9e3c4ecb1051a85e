"""What the scenes say of each page and operation, and which of their pictures to keep."""

from collections.abc import Iterator, Sequence

from vetrepo.records.use import Operation, Outcome, Page, Screenshot
from vetrepo.use.browser.diagnosis import route_of
from vetrepo.use.browser.signs import signs
from vetrepo.use.pages.faults import Fault, name_of
from vetrepo.use.pages.forms import purpose_of
from vetrepo.use.pages.person import Scene
from vetrepo.use.pages.site import Site
from vetrepo.use.values import marks_in

_PICTURE_BYTES = 400_000  # in all


def pages(site: Site, scenes: Sequence[Scene], faults: Sequence[Fault]) -> list[Page]:
    """A page comes once for each time that it was seen."""
    found = [page for scene in scenes for page in _pages_in(site, scene, faults)]
    unseen = dict.fromkeys([*site.declared, *map(site.name_of, site.served)])
    found += (Page(path=it, outcome=Outcome.NOT_REACHED, note="We did not get to it.") for it in unseen)
    return [it.model_copy(update={"location": it.location or site.location_of(it.path)}) for it in found]


def operations(site: Site, scenes: Sequence[Scene], faults: Sequence[Fault]) -> Iterator[Operation]:
    """One that writes works only if what was entered shows on a page that was loaded after it."""
    for fault in (it.sighting for it in faults if it.sighting.kind == "broken-operation"):
        method, path = fault.about.split(" ", 1)
        yield Operation(
            method=method,
            path=path,
            outcome=Outcome.BROKEN,
            note="It crashes when its page calls it.",
            location=fault.location,
        )
    for place, scene in enumerate(scenes):
        loaded = (it for it in scenes[place + 1 :] if it.answer.sight.document or it.answer.sight.data)
        is_kept = any(it.answer.holds(mark) for it in loaded for mark in marks_in(scene.entered))
        for call in (*scene.answer.sight.data, *(it for it in scene.answer.sight.calls if it.kind == "page")):
            is_read = call.method == "GET" and call.kind == "data" and not call.is_html and scene.is_shown
            is_answered = call.is_own and call.status and call.status < 400
            if (
                is_answered
                and (is_read or (is_kept and call.method != "GET"))
                and route_of(call, site.system.application)
            ):
                yield Operation(method=call.method, path=name_of(call, site).partition(" ")[2], outcome=Outcome.WORKS)


def screenshots(site: Site, scenes: Sequence[Scene], faults: Sequence[Fault]) -> Iterator[Screenshot]:
    """The first page, the signed-in pages that show the most, and the broken ones."""
    taken = [it for it in scenes if it.picture and it.is_usable and not it.view.asks_for_a_password]
    inside = sorted((it for it in taken if it.signing_in), key=lambda it: (not it.saved, -len(marks_in(it.view.text))))
    broken = [it.scenes[0] for it in faults if it.scenes[0].picture and it.sighting.kind == "broken-page"]
    first = [it for it in scenes[:1] if it.picture and it.is_usable]
    chosen: dict[str, Scene] = {}
    for group, most in ((first, 1), (broken, 3), (inside, 5), (taken, 3)):
        for scene in group:
            if len(chosen) < most:
                chosen.setdefault(site.name_of(scene.answer.path) + "*" * bool(scene.signing_in), scene)
    room = _PICTURE_BYTES
    for name, scene in chosen.items():
        if (room := room - len(scene.picture)) >= 0:
            yield Screenshot(
                path=name.rstrip("*"), signed_in=bool(scene.signing_in), media_type="image/jpeg", image=scene.picture
            )


def is_open_to_all(site: Site, scene: Scene) -> bool:
    """A stranger saw all of it, so that signing in is unlikely to show more."""
    is_whole = all(it.status and it.status < 400 for it in scene.answer.sight.data) and "{" not in scene.page
    return scene.is_shown and is_whole and not _is_turned_away(scene, site.name_of(scene.answer.path))


def _pages_in(site: Site, scene: Scene, faults: Sequence[Fault]) -> Iterator[Page]:
    """The page that was asked for, and the one that came."""
    answer, diagnosis = scene.answer, scene.answer.diagnosis
    landed = site.name_of(answer.path) if scene.view.url.startswith(site.server.url) else scene.page
    fault = next((it.sighting for it in faults if any(each is scene for each in it.scenes)), None)
    if fault and fault.kind != "dead-link" and (not scene.action or fault.kind in ("broken-page", "fake-success")):
        is_fake = fault.kind == "fake-success"
        note = "Its form says that it is done, and sends nothing." if is_fake else diagnosis.note
        yield Page(path=scene.page if is_fake else landed, outcome=Outcome.BROKEN, note=note, location=fault.location)
    elif scene.is_shown and scene.view.is_html and (not scene.action or landed != scene.page):
        if _is_turned_away(scene, landed):
            yield Page(
                path=scene.page, outcome=Outcome.NOT_REACHED, note="It sent us to the log-in or to another page."
            )
        if not _is_turned_away(scene, landed) or landed != scene.page:
            yield Page(path=landed, outcome=Outcome.WORKS)
        if scene.page == "/" and not scene.action:
            yield Page(path="/", outcome=Outcome.WORKS)
    elif diagnosis.state == "blocked" and not scene.action:
        yield Page(path=scene.page, outcome=Outcome.BLOCKED, note=diagnosis.note, needs=diagnosis.needs)
    elif not scene.action and scene.view.is_html and site.location_of(scene.page):
        note = (
            diagnosis.note
            if answer.result != "crashed"
            else "It failed, and we could not be sure that a user would see that."
        )
        yield Page(path=scene.page, outcome=Outcome.NOT_REACHED, note=note)


def _is_turned_away(scene: Scene, landed: str) -> bool:
    """A guard may also show the log-in at the page's own address."""
    if scene.action:
        return False
    asks = any(purpose_of(it) == "log in" for it in scene.view.forms) and len(scene.view.text) < 600
    return landed != scene.page or (asks and not signs().entrance.search(landed))
