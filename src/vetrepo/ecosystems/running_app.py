"""A web app, started and kept alive for whoever uses it. It can be reached only from inside the sandbox."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.plan import Serve
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.progress import Update
from vetrepo.records.running import Fault, StartedBy
from vetrepo.sandbox import Result, Service

_LISTENING = re.compile(r"^[ \t]*\d+: [0-9A-F]+:([0-9A-F]{4}) [0-9A-F:]+ 0A ", re.MULTILINE)
_STATUS = re.compile(r"^HTTP/[\d.]+ (\d{3})", re.MULTILINE)
# Bash can speak TCP by itself, so the sandbox needs no HTTP client.
_REQUEST = r"""
exec 3<>"/dev/tcp/localhost/$2" || exit
printf 'GET %s HTTP/1.1\r\nHost: %s:%s\r\nAccept: text/html,*/*\r\nConnection: close\r\n\r\n' "$3" "$1" "$2" >&3
head -n "$4" <&3
"""


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"


@dataclass
class RunningApp:
    process: Service
    address: Address | None = None  # None if no port of its own answered in time
    first_status: int | None = None  # of `GET /`
    result: Result = field(init=False)  # once it has been stopped


@contextmanager
def running_app(bench: Workbench, step: Serve) -> Iterator[RunningApp]:
    """Start it and wait until a new port answers. It is stopped, and becomes a step of the trajectory, at the end."""
    bench.progress(Update.in_part(bench.project, "start the app"))
    ports_before = _open_ports(bench)
    app = RunningApp(bench.start(step.command, env=step.env, cwd=step.folder))
    try:
        give_up = time.monotonic() + min(step.seconds, bench.seconds_left)
        while app.address is None and app.process.running() and time.monotonic() < give_up:
            if _crash_behind_a_watcher(app.process.output()):
                give_up = min(give_up, time.monotonic() + 2)  # it may be about to end, or to try again
            time.sleep(0.25)
            answers = (_answer(bench, port, step.host, give_up) for port in sorted(_open_ports(bench) - ports_before))
            app.address, app.first_status = next(filter(None, answers), (None, None))
        yield app
    finally:
        app.result = app.process.stop()
        bench.record("start the app", step.command, app.result, step.source)


def first_page(bench: Workbench, step: Serve) -> Check:
    """Any answer below 500 counts: an API may well have no page at `/`."""
    with running_app(bench, step) as app:
        still_running = app.process.running()
    shown, status, result = shell_words(step.command), app.first_status, app.result
    failed = Check(False, error_line(result.output), result, Fault.UNKNOWN, StartedBy.REQUEST)
    if status and status < 500:
        return Check(True, f"`{shown}` answered its first request with HTTP {status}", result, by=StartedBy.REQUEST)
    if status and shows("nobody_listens", result.output):
        return Check(
            True, f"`{shown}` answered, though its first page needs its back end", result, by=StartedBy.REQUEST
        )
    if status:  # it runs, and the page may only want data or a key that we do not have
        bench.log.served_an_error = step
        return replace(failed, summary=f"its first page gave HTTP {status}: {failed.summary}")
    if still_running and (crash := _crash_behind_a_watcher(result.output)):
        return replace(failed, summary=error_line(result.output[: crash.start()]), fault=None)
    if still_running:
        return replace(failed, summary=f"`{shown}` kept running and answered on no port")
    if result.ok:
        return replace(failed, summary=f"`{shown}` ended without serving a page")
    return replace(failed, fault=None)


def _crash_behind_a_watcher(output: str) -> re.Match[str] | None:
    return symptom("watcher_outlived_a_crash").search(output)


def _open_ports(bench: Workbench) -> set[int]:
    return {int(port, 16) for port in _LISTENING.findall(bench.ask("cat /proc/net/tcp /proc/net/tcp6; true"))}


def _answer(bench: Workbench, port: int, own_host: str, give_up: float) -> tuple[Address, int] | None:
    # An app that allows only one of these names answers the others with 400.
    for host in filter(None, ("localhost", "127.0.0.1", own_host)):
        address = Address(host, port)
        status = _STATUS.search(_request(bench, address, "/", 1, max(5, give_up - time.monotonic())))
        if not status or status[1] != "400":
            break
    return (address, int(status[1])) if status and not (status[1] == "400" and _is_a_debugger(bench, address)) else None


def _is_a_debugger(bench: Workbench, address: Address) -> bool:
    """`node --inspect` opens its port before the app has loaded, and refuses `/` with 400."""
    return '"Protocol-Version"' in _request(bench, address, "/json/version", 8, 5)


def _request(bench: Workbench, address: Address, path: str, lines: int, seconds: float) -> str:
    return bench.ask(["bash", "-c", _REQUEST, "request", address.host, str(address.port), path, str(lines)], seconds)
