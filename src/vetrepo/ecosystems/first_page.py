"""Does a web app start? Run it, wait for a new port to open, and request its first page."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.progress import Update
from vetrepo.records.running import Fault, StartedBy
from vetrepo.sandbox import Result

_LISTENING = re.compile(r"^[ \t]*\d+: [0-9A-F]+:([0-9A-F]{4}) [0-9A-F:]+ 0A ", re.MULTILINE)
# Bash can speak TCP by itself, so the sandbox needs no HTTP client.
_REQUEST = r"""
exec 3<>"/dev/tcp/localhost/$1" || exit
printf 'GET / HTTP/1.1\r\nHost: %s:%s\r\nAccept: text/html,*/*\r\nConnection: close\r\n\r\n' "$2" "$1" >&3
head -n 1 <&3
"""


def request_first_page(
    bench: Workbench,
    command: str | Sequence[str],
    *,
    source: str | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | None = None,
    patience: float = 45,
) -> Check:
    """Any answer below 500 counts: an API may well have no page at `/`."""
    bench.progress(Update(f"{bench.project.label}: start the app"))
    ports_before = _open_ports(bench)
    server = bench.start(command, env=env, cwd=cwd)
    give_up = time.monotonic() + min(patience, bench.seconds_left)
    status = None
    while status is None and server.running() and time.monotonic() < give_up:
        time.sleep(0.25)
        answers = (_status(bench, port, give_up) for port in sorted(_open_ports(bench) - ports_before))
        status = next(filter(None, answers), None)
    still_running = server.running()
    result = server.stop()
    bench.record("start the app", command, result, source)

    shown = shell_words(command)
    if status and status < 500:
        bench.log.recipe.comment(f"To start it: {shown}")
    return replace(_verdict(shown, status, result, still_running=still_running), by=StartedBy.REQUEST)


def _verdict(shown: str, status: int | None, result: Result, *, still_running: bool) -> Check:
    if status and status < 500:
        return Check(True, f"`{shown}` answered its first request with HTTP {status}", result)
    if status:  # it runs, and the page may only want data or a key that we do not have
        return Check(False, f"its first page gave HTTP {status}: {error_line(result.output)}", result, Fault.UNKNOWN)
    if still_running:
        return Check(False, f"`{shown}` kept running and answered on no port", result, Fault.UNKNOWN)
    if result.ok:
        return Check(False, f"`{shown}` ended without serving a page", result, Fault.UNKNOWN)
    return Check(False, error_line(result.output), result)


def _open_ports(bench: Workbench) -> set[int]:
    return {int(port, 16) for port in _LISTENING.findall(bench.ask("cat /proc/net/tcp /proc/net/tcp6; true"))}


def _status(bench: Workbench, port: int, give_up: float) -> int | None:
    for host in ("localhost", "127.0.0.1"):  # an app that allows only one of these names answers the other with 400
        reply = bench.ask(["bash", "-c", _REQUEST, "request", str(port), host], max(5, give_up - time.monotonic()))
        match = re.search(r"^HTTP/[\d.]+ (\d{3})", reply, re.MULTILINE)
        if not match or match[1] != "400":
            break
    return int(match[1]) if match else None
