"""One person's tab, with their own cookies and storage."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from vetrepo.use.browser.bidi import Bidi, BrowserError, Message
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.view import Call, Pulse, View
from vetrepo.use.system import System

_WINDOW = {"width": 1200, "height": 750}
_KINDS: dict[str, Any] = {"document": "page", "": "data", "script": "script", "style": "style"}
_STREAMS = ("websocket", "text/event-stream")  # in a header
_BEAT_SECONDS = 0.12
_RESTLESS_SECONDS = 2  # for a page that never stops changing, or stays blank
_DATA_SECONDS = 8  # a long poll never ends
_CODE_SECONDS = 45  # a development server compiles at the first request


class Tab:
    def __init__(self, browser: Bidi, system: System, context: str) -> None:
        self._browser, self._system, self._context = browser, system, context
        self._pending: dict[tuple[str, int], tuple[Call, float]] = {}  # each with the time at which we give it up
        self.calls: list[Call] = []
        self.has_settled = True

    def open(self, url: str) -> bool:
        if "#" in url:  # or only the fragment would change
            self._browser.call("browsingContext.navigate", context=self._context, url="about:blank", wait="complete")
        with suppress(BrowserError):  # the page may go elsewhere at once; the calls tell what came of it
            seconds = min(_CODE_SECONDS, self._system.seconds_left)
            self._browser.call("browsingContext.navigate", seconds, context=self._context, url=url, wait="none")
        self._settle()
        return True

    def jump(self, address: str) -> bool:
        """Within a single-page application, as the back button does. It is much faster than loading it again."""
        self._ask("forget")
        self._ask("jump", address)
        self._settle()
        return True

    def fill(self, values: Mapping[str, str | bool]) -> bool:
        """One field at a time, as the page may draw itself anew after each."""
        self._ask("forget")
        for key, value in values.items():
            if (reply := self._ask("fill", key, value)) == '"opened"':  # a list that a script draws
                self._settle()
                reply = self._ask("choose", value)
                self._settle()
            if reply != "true":
                return False
        return True

    def click(self, text: str, about: str) -> bool:
        self._ask("forget")
        if is_found := self._ask("click", text, about) == "true":
            self._settle()
        return is_found

    def view(self) -> View:
        try:
            return View.model_validate_json(self._ask("view"))
        except ValidationError:
            raise BrowserError("The page cannot be read.") from None

    def picture(self) -> str:
        """A JPEG, in Base64."""
        jpeg = {"type": "image/jpeg", "quality": 0.5}
        return str(self._browser.call("browsingContext.captureScreenshot", context=self._context, format=jpeg)["data"])

    def hear(self, event: str, told: Message) -> None:
        request = told["request"]
        key, url = (request["request"], told["redirectCount"]), urlsplit(request["url"])
        if event == "network.beforeRequestSent" and url.scheme in ("http", "https") and request["method"] != "OPTIONS":
            kind: Any = "page" if told["navigation"] else _KINDS.get(request["destination"], "other")
            is_stream = any(it["value"].get("value") in _STREAMS for it in request["headers"])
            kind = "other" if kind == "data" and (is_stream or signs().streams.search(url.path)) else kind
            call = Call(request["method"], request["url"], kind, self._system.holds(url.hostname or "", url.port))
            self.calls.append(call)
            if kind == "page":
                self._pending.clear()
            seconds = _DATA_SECONDS if kind == "data" and not signs().frameworks_own.search(call.url) else _CODE_SECONDS
            self._pending[key] = call, time.monotonic() + seconds * (kind != "other")
        elif key in self._pending:
            call, _ = self._pending.pop(key)
            if response := told.get("response"):
                call.status, call.is_html = response["status"], "html" in response["mimeType"]
            else:
                call.has_failed = "ABORTED" not in told["errorText"] or not call.is_own

    def _settle(self) -> None:
        """Until nothing is on its way, and the page has stopped changing."""
        give_up = time.monotonic() + min(_CODE_SECONDS, self._system.seconds_left)
        last, quiet_since, known = Pulse(), time.monotonic(), set[str]()
        self.has_settled = False
        while not self.has_settled and time.monotonic() < give_up:
            count = len(self.calls)
            self._browser.listen(_BEAT_SECONDS)
            now = time.monotonic()
            new = {it.path for it in self.calls[count:] if it.is_own} - known  # a page that polls asks nothing new
            known |= new
            if new or any(until > now for _, until in self._pending.values()):
                last, quiet_since = Pulse(), now
                continue
            pulse = self._pulse()
            is_ready = pulse.start and not pulse.is_loading and not signs().is_loading(pulse.start)
            is_overdue = now - quiet_since > _RESTLESS_SECONDS
            self.has_settled = not pulse.is_waiting and (is_overdue or bool(is_ready and pulse == last))
            last = pulse

    def _pulse(self) -> Pulse:
        try:
            return Pulse.model_validate_json(self._ask("pulse"))
        except (BrowserError, ValidationError):  # between two pages
            return Pulse()

    def _ask(self, command: str, *given: object) -> str:
        expression = f"__vetrepo({json.dumps(command)}, {json.dumps(json.dumps(given))})"
        target = {"context": self._context}
        reply = self._browser.call("script.evaluate", expression=expression, target=target, awaitPromise=False)
        return str(reply.get("result", {}).get("value", ""))


@contextmanager
def new_tab(browser: Bidi, system: System) -> Iterator[Tab]:
    person = browser.call("browser.createUserContext")["userContext"]
    context = browser.call("browsingContext.create", type="window", userContext=person)["context"]
    browser.call("browsingContext.setViewport", context=context, viewport=_WINDOW)
    tab = Tab(browser, system, context)
    browser.listeners[context] = tab.hear
    try:
        yield tab
    finally:
        del browser.listeners[context]
        with suppress(BrowserError):
            browser.call("browser.removeUserContext", userContext=person)
