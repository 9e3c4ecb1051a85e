"""The agent's loop. It has one thread, so that it can fork safely. When it exits, the kernel ends every process."""

import json
import os
import selectors
import signal
import socket
import sys
import time
from contextlib import suppress
from functools import partial

assert sys.platform == "linux"

from . import files, frames, privileges, processes, sockets
from .commands import Running, max_tasks, volunteer_for_oom_kill
from .frames import Header
from .watchdog import Watchdog

_TICK_SECONDS = 0.1


class Agent:
    def __init__(self, setup: Header) -> None:
        self._setup = setup
        self._watchdog = Watchdog(setup["limits"], setup["writable"])
        self._max_tasks = max_tasks(setup["limits"]["processes"])
        self._inbox = files.Inbox()
        self._running: dict[int, Running] = {}  # by keeper, oldest first
        self._selector = selectors.DefaultSelector()
        self._sockets = sockets.Sockets(self._selector, _reply)

    def serve(self) -> None:
        child_ended, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self._selector.register(child_ended, selectors.EVENT_READ, partial(os.read, child_ended, 4096))
        self._selector.register(0, selectors.EVENT_READ, self._answer)
        for descriptor in self._setup.get("exit_when_readable", ()):
            self._selector.register(descriptor, selectors.EVENT_READ, sys.exit)
        next_tick = 0.0
        while True:
            for key, _ in self._selector.select(_TICK_SECONDS if self._running else None):
                key.data()
            self._reap()
            if self._running and time.monotonic() >= next_tick:
                self._enforce_limits()
                next_tick = time.monotonic() + _TICK_SECONDS

    def _answer(self) -> None:
        request, body = frames.read(partial(os.read, 0), lambda _: float("inf"))
        match request["do"]:
            case "put":
                self._inbox.receive(request, body)
            case "confirm":
                _reply(request["id"], failure=self._inbox.take_failure())
            case "get":
                data = files.read_regular(request["path"], request["limit"])
                _reply(request["id"], data or b"", found=data is not None)
            case "run":
                self._start(request)
            case "stop":
                if command := self._command(request):
                    self._interrupt(command, request["grace"])
            case "output":
                _reply(request["id"], self._output(self._command(request)))
            case "socket":
                self._sockets.answer(request, body)
            case "identify":
                owner = self._running.get(processes.family_using(request["port"], request["remote_port"]) or 0)
                _reply(request["id"], command=owner and owner.id)

    def _command(self, request: Header) -> Running | None:
        return next((command for command in self._running.values() if command.id == request["command"]), None)

    def _output(self, command: Running | None) -> bytes:
        if command:
            command.read()
        return command.output.kept() if command else b""

    def _start(self, request: Header) -> None:
        try:
            command = Running(request, self._setup["limits"]["output_bytes"], self._max_tasks)
        except OSError:
            _reply(request["id"], exit_code=None, stopped_by="processes")
            return
        self._running[command.keeper] = command
        self._selector.register(command.pipe, selectors.EVENT_READ, partial(self._collect, command))

    def _collect(self, command: Running) -> None:
        if not command.read():
            self._selector.unregister(command.pipe)

    def _reap(self) -> None:
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if command := self._running.pop(ended[0], None):
                    self._finish(command, os.waitstatus_to_exitcode(ended[1]))

    def _finish(self, command: Running, code: int) -> None:
        processes.kill_all_but(self._running)
        command.read()
        with suppress(KeyError):
            self._selector.unregister(command.pipe)
        os.close(command.pipe)
        exit_code = None if command.stopped_by else code if code >= 0 else 128 - code
        _reply(command.id, command.output.kept(), exit_code=exit_code, stopped_by=command.stopped_by)

    def _enforce_limits(self) -> None:
        for command in self._running.values():
            if time.monotonic() >= command.kill_at:
                processes.send(signal.SIGKILL, [command.keeper])
            elif time.monotonic() >= command.interrupt_at:
                command.stopped_by = "time"
                self._interrupt(command, command.grace)
        families = processes.families()
        if breach := self._watchdog.breach({keeper: families.get(keeper, []) for keeper in self._running}):
            limit, keeper = breach
            self._running[keeper].stopped_by = limit
            processes.send(signal.SIGKILL, [keeper])

    def _interrupt(self, command: Running, grace: float) -> None:
        """As Ctrl-C would: a test runner gets the time to write its report."""
        command.interrupt_at = float("inf")
        command.kill_at = min(command.kill_at, time.monotonic() + grace)
        processes.send(signal.SIGINT, [member.pid for member in processes.families().get(command.keeper, [])[1:]])


def _reply(request_id: int, body: bytes = b"", **fields: object) -> None:
    sys.stdout.buffer.write(frames.encode({"id": request_id, **fields}, body))
    sys.stdout.buffer.flush()


def _hand_over_ports(ports: list[int]) -> None:
    """Listen on the private loopback and pass the sockets out, so that downloads need not flow through us."""
    listeners = [socket.create_server(("127.0.0.1", port), backlog=1024) for port in ports]
    with socket.socket(fileno=os.dup(1)) as host:
        socket.send_fds(host, [b"."], [listener.fileno() for listener in listeners])
    for listener in listeners:
        listener.close()


def confine(setup: Header) -> None:
    """Give up all that target code must not have."""
    os.umask(0o022)
    volunteer_for_oom_kill()
    privileges.become(setup["uid"], setup["gid"])
    privileges.shield()
    privileges.filter_system_calls()


def serve(setup: Header) -> None:
    with suppress(EOFError, ConnectionError):
        Agent(setup).serve()


def main() -> None:
    """Under bubblewrap."""
    setup = json.loads(sys.argv[1])
    confine(setup)
    _hand_over_ports(setup["hand_over_ports"])
    serve(setup)
