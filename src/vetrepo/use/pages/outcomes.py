"""What the scenes say of each page and operation, and which of their pictures to keep."""

from collections.abc import Iterator, Sequence

from vetrepo.records.use import Operation, Outcome, Page, Screenshot
from vetrepo.use.browser.diagnosis import route_of
from vetrepo.use.browser.signs import signs
from vetrepo.use.pages.faults import Fault
from vetrepo.use.pages.forms import purpose_of
from vetrepo.use.pages.person import Scene
from vetrepo.use.pages.site import Site
from vetrepo.use.values import marks_in

_PICTURE_BYTES = 400_000  # in all


def pages(site: Site, scenes: Sequence[Scene], faults: Sequence[Fault], log_in: str | None) -> list[Page]:
    """A page comes once for each time that it was seen. `log_in` is the outside service that would have let us in."""
    found = [page for scene in scenes for page in _pages_in(site, scene, faults, log_in)]
    unseen = dict.fromkeys([*site.declared, *map(site.name_of, site.served)])
    found += (Page(path=it, outcome=Outcome.NOT_REACHED, note="We did not get to it.") for it in unseen)
    return [it.model_copy(update={"location": it.location or site.location_of(it.path)}) for it in found]


def operations(site: Site, scenes: Sequence[Scene], faults: Sequence[Fault]) -> Iterator[Operation]:
    """One that writes works only if what was entered shows on a page that was loaded after it."""
    for fault in (it.sighting for it in faults if it.sighting.kind == "broken-operation"):
        method, path = fault.about.split(" ", 1)
        note = "It crashes when its page calls it."
        yield Operation(method=method, path=path, outcome=Outcome.BROKEN, note=note, location=fault.location)
    for place, scene in enumerate(scenes):
        loaded = (it for it in scenes[place + 1 :] if it.answer.sight.document or it.answer.sight.data)
        is_kept = any(it.answer.holds(mark) for it in loaded for mark in marks_in(scene.entered))
        read = [it for it in scene.answer.sight.data if it.method == "GET" and not it.is_html and scene.is_shown]
        written = [it for it in scene.answer.sight.calls if it.method != "GET" and is_kept]
        for call in (it for it in (*read, *written) if it.has_succeeded):
            if route := route_of(call, site.system.application):
                yield Operation(method=call.method, path=route.template, outcome=Outcome.WORKS)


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
                path=name.rstrip("*"),
                signed_in=bool(scene.signing_in),
                lacks_styles=scene.answer.sight.lacks_styles,
                media_type="image/jpeg",
                image=scene.picture,
            )


def is_open_to_all(site: Site, scene: Scene) -> bool:
    """A stranger saw all of it, so that signing in is unlikely to show more."""
    is_whole = all(it.has_succeeded for it in scene.answer.sight.data) and "{" not in scene.page
    return scene.is_shown and is_whole and not _is_turned_away(scene, site.name_of(scene.answer.path))


def _pages_in(site: Site, scene: Scene, faults: Sequence[Fault], log_in: str | None) -> Iterator[Page]:
    """The page that was asked for, and the one that came."""
    answer, diagnosis, asked = scene.answer, scene.answer.diagnosis, scene.page
    landed = site.name_of(answer.path) if site.is_own(scene.view.url) else asked
    fault = next((it.sighting for it in faults if any(each is scene for each in it.scenes)), None)
    if fault and fault.kind == "fake-success":
        yield Page(path=asked, outcome=Outcome.BROKEN, note="Its form only pretends to work.", location=fault.location)
    elif fault and (fault.kind == "broken-page" or (fault.kind != "dead-link" and not scene.action)):
        yield Page(path=landed, outcome=Outcome.BROKEN, note=diagnosis.note, location=fault.location)
    elif scene.is_shown and scene.view.is_html:
        is_turned_away = _is_turned_away(scene, landed) and asked != "/"
        if landed != asked:
            yield Page(path=landed, outcome=Outcome.WORKS)
        if is_turned_away:
            yield _kept_out(asked, log_in)
        elif not scene.action:
            yield Page(path=asked, outcome=Outcome.WORKS)
    elif scene.action or not scene.view.is_html:
        return
    elif diagnosis.state == "blocked":
        yield Page(path=asked, outcome=Outcome.BLOCKED, note=diagnosis.note, needs=diagnosis.needs)
    elif diagnosis.state == "refused" and log_in:
        yield _kept_out(asked, log_in)
    elif site.location_of(asked):
        note = "It failed, and a user may never see that." if answer.result == "crashed" else diagnosis.note
        yield Page(path=asked, outcome=Outcome.NOT_REACHED, note=note)


def _kept_out(path: str, log_in: str | None) -> Page:
    if log_in:
        return Page(path=path, outcome=Outcome.BLOCKED, note="Its log-in is an outside service's.", needs=log_in)
    return Page(path=path, outcome=Outcome.NOT_REACHED, note="It sent us to the log-in or to another page.")


def _is_turned_away(scene: Scene, landed: str) -> bool:
    """A guard may also show the log-in at the page's own address."""
    if scene.action:
        return False
    asks = any(purpose_of(it) == "log in" for it in scene.view.forms) and len(scene.view.text) < 600
    return landed != scene.page or (asks and not signs().entrance.search(landed))
