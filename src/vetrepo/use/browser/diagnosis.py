"""What one step in the browser shows about a page. Only what is certain is a fault."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from vetrepo.application import Application, Route
from vetrepo.application.names import is_among
from vetrepo.application.paths import fits
from vetrepo.knowledge.schema import services
from vetrepo.text import one_line
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.view import Call, ScriptError, View

State = Literal[
    "shown",
    "blocked",  # by an outside service
    "unsure",  # something went wrong, and it may be our doing
    "refused",
    "not found",
    "blank",  # with no error to say why
    "script crashed",
    "server crashed",
    "no such route",
]


@dataclass(frozen=True)
class Diagnosis:
    state: State
    note: str = ""  # in our own words
    needs: str | None = None
    error: ScriptError | None = None
    call: Call | None = None


@dataclass(frozen=True)
class Sight:
    view: View
    calls: Sequence[Call]  # of this step
    earlier: Sequence[Call] = ()  # of this tab

    @property
    def document(self) -> Call | None:
        """None if the step loaded no new one."""
        return next((it for it in reversed(self.calls) if it.kind == "page"), None)

    @property
    def data(self) -> list[Call]:
        return [it for it in self.calls if it.kind == "data" and not signs().frameworks_own.search(it.url)]

    @property
    def since_loading(self) -> list[Call]:
        calls = [*self.earlier, *self.calls]
        return calls[max((place for place, it in enumerate(calls) if it.kind == "page"), default=0) :]

    @property
    def lacks_styles(self) -> bool:
        outside = (it for it in self.since_loading if not it.is_own)
        return any(
            "tailwind" in it.url or (it.kind == "style" and not signs().dispensable.search(it.url)) for it in outside
        )


def diagnose(sight: Sight, application: Application) -> Diagnosis:
    found = _of_the_document(sight) or _of_the_calls(sight, application)
    if found:
        return found
    lacking = _lacking(sight.data, application)
    if crash := _crash(sight):
        return lacking or _excuse(sight, crash, application) or crash
    if _says_not_found(sight.view):
        return lacking or _refusal(sight) or Diagnosis("not found", "It says that there is no such page.")
    if not (sight.view.text or sight.view.forms) or (len(sight.view.text) < 40 and signs().is_loading(sight.view.text)):
        return lacking or Diagnosis("unsure", "It did not finish loading.")
    if "{{" in sight.view.text:  # a template that its library never filled
        lacking = lacking or _lacking([it for it in sight.since_loading if it.kind == "script"], application)
    return lacking or _refusal(sight) or Diagnosis("shown")


def route_of(call: Call, application: Application) -> Route | None:
    fitting = (it for it in application.routes if it.method in (call.method, "ANY") and fits(it.template, call.path))
    served = (it for it in fitting if it.is_served and it.template != "/*")
    return min(served, key=lambda it: ("*" in it.template, it.template.count("{")), default=None)


def _of_the_document(sight: Sight) -> Diagnosis | None:
    if not (page := sight.document):
        return None
    if not page.is_own:
        return Diagnosis("blocked", "It leads out of the application.", _service_at(page) or page.host)
    if page.status is None or page.has_failed:
        return Diagnosis("unsure", "No answer came.")
    if page.status >= 500:
        return Diagnosis("server crashed", f"The server answers it with HTTP {page.status}.", call=page)
    if page.status == 404 or (page.status == 405 and page.method == "POST"):
        return Diagnosis("not found", f"The server answers it with HTTP {page.status}.", call=page)
    return Diagnosis("refused", "It was refused.", call=page) if page.status >= 400 else None


def _of_the_calls(sight: Sight, application: Application) -> Diagnosis | None:
    for call in (it for it in sight.data if it.is_own and it.status and not _service_at(it)):
        if call.status and call.status >= 500:
            return Diagnosis("server crashed", "The server crashes on a request that it makes.", call=call)
        if _is_unanswered(call) and _has_no_route(call, sight, application):
            return Diagnosis("no such route", "It calls a route that does not exist.", call=call)
    return None


def _is_unanswered(call: Call) -> bool:
    """A front end's server answers any address with its own first page."""
    return call.status in (404, 405) or (call.is_html and call.status == 200 and call.path.startswith("/api/"))


def _has_no_route(call: Call, sight: Sight, application: Application) -> bool:
    if "." in call.path.rpartition("/")[2] or not application.knows_routes_at(call.path):
        return False
    if route_of(call, application) or any(fits(it.path, call.path) for it in application.pages if call.is_html):
        return False
    # Unless its other calls there arrive, we may have given it the wrong address for its back end.
    others = (it for it in (*sight.earlier, *sight.calls) if it.origin == call.origin and not _is_unanswered(it))
    return any(it.status and it.status < 500 and route_of(it, application) for it in others)


def _lacking(calls: Sequence[Call], application: Application) -> Diagnosis | None:
    """What the page asked for, and could not have here."""
    needed = [it for it in calls if not signs().dispensable.search(it.url)]
    used = {it.service.name for it in application.services}
    for call in needed:
        service = _service_at(call)
        if (service in used and not route_of(call, application)) or not (call.is_own or call.is_local):
            return Diagnosis("blocked", "It needs an outside service.", service or call.host)
    if any(it.has_failed or (_is_unanswered(it) and not route_of(it, application)) for it in needed):
        return Diagnosis("unsure", "What it asks of its back end did not arrive there.")
    return None


def _service_at(call: Call) -> str | None:
    by_host = (it.name for it in services() if is_among(call.host, it.hosts))
    by_path = (name for name, sign in signs().service_paths.items() if sign.search(call.path))
    return next(by_host, None) or next(by_path, None)


def _refusal(sight: Sight) -> Diagnosis | None:
    """A page may well ask who is signed in, and be refused. It then shows what it has for strangers."""
    refused = [it for it in sight.data if it.status and 400 <= it.status < 500]
    sent = next((it for it in refused if it.method != "GET" and sight.document is None), None)
    is_denied = len(sight.view.text) < 400 and signs().denied.search(sight.view.text) and not sight.view.forms
    if sent or is_denied or any(it.status != 401 for it in refused if it.method == "GET"):
        return Diagnosis("refused", "It was refused.", call=sent)
    return None


def _crash(sight: Sight) -> Diagnosis | None:
    view = sight.view
    thrown = [it for it in view.errors if it.how != "warned"]
    mistakes = [it for it in thrown if signs().mistakes.search(it.message)]
    error = next(iter(mistakes or thrown), None)
    grave = [it for it in mistakes if not signs().harmless.search(it.message)]
    if view.overlay and (grave or signs().does_not_compile.search(view.overlay)):
        told = ScriptError(message=one_line(view.overlay, 300), stack=view.overlay)
        return Diagnosis("script crashed", "It shows the development server's error.", error=next(iter(grave), told))
    if (view.is_blank or (error and not view.text)) and not _says_not_found(view):
        return Diagnosis("script crashed" if error else "blank", "It stays blank.", error=error)
    if error and len(view.text) < 5000 and any(map(signs().error_page.search, (*view.headings, view.text[:200]))):
        return Diagnosis("script crashed", "It shows an error page.", error=error)
    # Many a page throws while it loads and is none the worse. One that throws on its own data, or on a click, is.
    is_at_work = sight.document is None or any(it.is_own and it.status for it in sight.data)
    is_rendering = any("during execution of render" in it.message for it in view.errors)
    if fatal := next((it for it in grave if is_rendering or (is_at_work and it.how == "uncaught")), None):
        return Diagnosis("script crashed", "Its script stops with an error.", error=fatal)
    return None


def _excuse(sight: Sight, crash: Diagnosis, application: Application) -> Diagnosis | None:
    told = "\n".join([sight.view.overlay, *(it.message for it in sight.view.errors if it.how != "warned")])
    stack = crash.error.stack[:300] if crash.error else ""
    named = (it.service.name for it in application.services if it.service.name.lower() in f"{told}{stack}".lower())
    if service := next(named, None):
        return Diagnosis("blocked", "It needs an outside service.", service)
    calls = [it for it in sight.since_loading if it.kind == "script" and not signs().dispensable.search(it.url)]
    if lacking := _lacking([it for it in calls if not it.is_own], application):
        return lacking
    if signs().not_the_projects.search(told) or any(it.has_failed or (it.status or 0) in (404, 504) for it in calls):
        return Diagnosis("unsure", "It stops for want of a setting, a file or a browser that we lack.")
    if any(it.status is None or it.status >= 400 for it in sight.data):
        return Diagnosis("refused", "It was refused the data that it shows.")
    return None


def _says_not_found(view: View) -> bool:
    if any(signs().no_route.search(it.message) for it in view.errors):
        return True
    return len(view.text) < 2000 and any(map(signs().not_found.search, view.headings[:3] or [view.text[:100]]))
