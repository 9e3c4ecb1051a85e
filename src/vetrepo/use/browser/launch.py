"""Starts Firefox. Its sandbox has no network, so a request for an outside host fails at once."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError
from vetrepo.sandbox import SCRATCH, Command, Session
from vetrepo.sandbox.toolchains.browser import firefox
from vetrepo.use.browser.bidi import Bidi, BrowserError, bidi_over
from vetrepo.use.system import System

_PORT = 29222
_PROFILE = f"{SCRATCH}/profile"
_START_SECONDS = 60
_PREFERENCES = {
    "network.manage-offline-status": False,  # or pages are told that they are offline
    "network.security.ports.banned.override": "1024-65535",
    "network.dns.disableIPv6": True,
    "dom.security.https_first": False,
    "network.stricttransportsecurity.preloadlist": False,
    "permissions.default.geo": 2,  # refused, where a prompt would never be answered
    "permissions.default.desktop-notification": 2,
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 10,  # animations are drawn in software
    "browser.newtabpage.enabled": False,  # what follows only spares work
    "browser.newtab.preload": False,
    "browser.cache.disk.enable": False,
    "browser.ml.enable": False,
    "browser.translations.enable": False,
    "places.history.enabled": False,
    "signon.rememberSignons": False,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def fetch(system: System) -> None:
    """So that it is there when it is wanted. Whoever wants it meanwhile waits for the same download."""
    with suppress(UnavailableError), system.clean_session("download") as session:
        firefox(session)


def starting(system: System) -> Future[Bidi | None]:
    return system.held(__name__, lambda: _in_background(system))


def browser_of(system: System) -> Bidi | None:
    """None if none can be had."""
    return starting(system).result()


@contextmanager
def _in_background(system: System) -> Iterator[Future[Bidi | None]]:
    with ThreadPoolExecutor(1) as pool, ExitStack() as stack:  # a sandbox ends with the thread that opened it
        browser = pool.submit(stack.enter_context, _started(system))
        try:
            yield browser
        finally:
            wait([browser])


@contextmanager
def _started(system: System) -> Iterator[Bidi | None]:
    with ExitStack() as stack:
        try:
            session = stack.enter_context(system.clean_session("browser"))
            stack.enter_context(system.wire(session))
            browser = stack.enter_context(_running(session, {urlsplit(it.url).hostname or "" for it in system.servers}))
        except (UnavailableError, BrowserError):
            browser = None
        yield browser


@contextmanager
def _running(session: Session, hosts: set[str]) -> Iterator[Bidi]:
    """An application may answer only to a name of its own, which then stands for the sandbox's loopback."""
    found, preferences = firefox(session), _PREFERENCES | {"network.dns.localDomains": ",".join(hosts)}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(it)});\n" for name, it in preferences.items())
    session.put(f"{_PROFILE}/user.js", "".join(lines).encode())
    argv = [found.program, "--no-remote", "--profile", _PROFILE, "--remote-debugging-port", str(_PORT)]
    process, give_up = session.start(Command(argv, SCRATCH, found.env)), time.monotonic() + _START_SECONDS
    while not session.listening(_PORT):
        if not process.running() or time.monotonic() > give_up:
            raise UnavailableError("Firefox did not start.")
        time.sleep(0.1)
    with bidi_over(session.connect(_PORT), _PORT) as browser:
        browser.call("session.new", _START_SECONDS, capabilities={"alwaysMatch": {"unhandledPromptBehavior": "accept"}})
        browser.call("script.addPreloadScript", functionDeclaration=Path(__file__).with_name("page.js").read_text())
        events = ["network.beforeRequestSent", "network.responseCompleted", "network.fetchError"]
        browser.call("session.subscribe", events=events)
        yield browser
