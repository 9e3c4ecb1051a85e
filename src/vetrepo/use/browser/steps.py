"""Runs a journey's steps in the browser."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from vetrepo.records.journey import Click, Fill, Open
from vetrepo.use.blame import blame
from vetrepo.use.browser.bidi import BrowserError
from vetrepo.use.browser.diagnosis import Diagnosis, Sight, diagnose, route_of
from vetrepo.use.browser.launch import browser_of
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.source_maps import script_location
from vetrepo.use.browser.tab import Tab, new_tab
from vetrepo.use.browser.view import Call, View, address_of
from vetrepo.use.server_error import error_in, location_in, printed_since
from vetrepo.use.system import Server, System
from vetrepo.use.values import marks_in
from vetrepo.use.visit import Answer, Visit

_RESULTS: dict[str, Any] = {
    "shown": "done",
    **dict.fromkeys(("refused", "not found", "no such route"), "refused"),
    **dict.fromkeys(("blank", "script crashed", "server crashed"), "crashed"),
    **dict.fromkeys(("blocked", "unsure"), "not run"),
}


@dataclass
class PageAnswer(Answer):
    sight: Sight = field(default_factory=lambda: Sight(View(), ()))
    diagnosis: Diagnosis = field(default_factory=lambda: Diagnosis("unsure", "The browser could not show it."))


def tab_of(visit: Visit, who: str) -> Tab:
    if not (browser := browser_of(visit.system)):
        raise BrowserError("No browser could be had.")
    return visit.held((Tab, who), lambda: new_tab(browser, visit.system))


def page_server(system: System, folder: str | None) -> Server | None:
    """A front end comes before a back end, and one with a first page before one without."""
    fronts = {server.project for it in system.application.pages if (server := system.server_of(it.file))}
    servers = (it for it in system.servers if folder in (None, it.project.path))
    return min(servers, key=lambda it: (it.project not in fronts, it.app.first_status == 404), default=None)


def open_page(visit: Visit, step: Open) -> Answer:
    if not (server := page_server(visit.system, step.server)) or not step.path.startswith("/"):
        return PageAnswer("not run", "That is no address in the application.")
    return act(visit, step.who, lambda tab: tab.open(server.url + step.path))


def fill(visit: Visit, step: Fill) -> Answer:
    try:
        tab = tab_of(visit, step.who)
        return Answer("done") if tab.fill(step.values) else Answer("not run", "The page has no such field.")
    except BrowserError as error:
        return Answer("not run", str(error))


def click(visit: Visit, step: Click) -> Answer:
    return act(visit, step.who, lambda tab: tab.click(step.text, step.about))


def act(visit: Visit, who: str, action: Callable[[Tab], bool]) -> PageAnswer:
    system = visit.system
    printed = {it: it.output() for it in system.servers}
    try:
        tab = tab_of(visit, who)
        start = len(tab.calls)
        if not action(tab):
            return PageAnswer("not run", "The page has nothing of that name to click.")
        sight = Sight(tab.view(), tab.calls[start:], tab.calls[:start])
    except BrowserError as error:
        return PageAnswer("not run", str(error))
    diagnosis = diagnose(sight, system.application)
    if not tab.has_settled and diagnosis.state != "shown":
        diagnosis = Diagnosis("unsure", "It did not finish loading.")
    answer = answer_to(system, sight, diagnosis, printed)
    for server in system.servers:
        if not server.running():
            server.restart()
    return answer


def answer_to(system: System, sight: Sight, diagnosis: Diagnosis, printed: dict[Server, str]) -> PageAnswer:
    """`printed` is what each server had printed before."""
    view, call = sight.view, diagnosis.call or sight.document
    sent = (it for it in sight.calls if it.kind in ("page", "data") and not signs().dispensable.search(it.url))
    answer = PageAnswer(
        _RESULTS[diagnosis.state],
        view.text or diagnosis.note,
        call.status if call else None,
        path=address_of(view.url),
        has_sent=view.has_stored or any(sent) or any(signs().queues.search(it.url) for it in sight.since_loading),
        sight=sight,
        diagnosis=diagnosis,
    )
    if diagnosis.error and (server := system.ports.get(urlsplit(view.url).port or 0)):
        location = script_location(diagnosis.error.stack, system, server)
        location = location or location_in(view.overlay, system.snapshot, server.project.path)
        return replace(answer, error=diagnosis.error.message, location=location)
    if call and diagnosis.state == "no such route":
        return replace(answer, error=f"Nothing answers {call.method} {call.path}")
    return _with_the_servers_error(system, answer, call, printed) if call and answer.result == "crashed" else answer


def _with_the_servers_error(system: System, answer: PageAnswer, call: Call, printed: dict[Server, str]) -> PageAnswer:
    if answer.diagnosis.state != "server crashed":
        return answer
    time.sleep(0.1)  # some log the error after they have answered
    route, view = route_of(call, system.application), answer.sight.view
    server = system.server_of(route.node.file.path) if route else system.ports.get(urlsplit(call.url).port or 0)
    output = "\n".join(printed_since(before, it.output()) for it, before in printed.items())
    body = f"{view.overlay}\n{view.text}" if call.kind == "page" else view.complaint
    location = location_in(f"{output}\n{body}", system.snapshot, server.project.path if server else ".")
    answer = replace(answer, output=output, error=error_in(f"{output}\n{body}"), location=location)
    found = blame(system, replace(answer, text=body), route)
    if found.cause == "service" and server:
        return replace(
            answer, result="not run", diagnosis=Diagnosis("blocked", "It needs an outside service.", found.needs)
        )
    # A form may have wanted other values than ours. A proxy whose back end is down answers 5xx for it.
    is_as_it_asked = call.method == "GET" and answer.error and not marks_in(answer.error)
    is_certain = found.cause == "code" or (found.cause in ("unknown", "input") and is_as_it_asked)
    if server and is_certain and (call.status or 0) < 502 and not signs().not_the_projects.search(answer.error):
        return answer
    unsure = Diagnosis("unsure", "The server failed, perhaps because of how we set it up or what we sent.")
    return replace(answer, result="not run", diagnosis=unsure)
