"""A session in which a target's code may run. The agent does the work inside, and the gate its downloads outside.

All paths here are paths inside the sandbox. A relative one starts at `PROJECT`.
"""

import posixpath
import socket
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import get_args

from vetrepo.errors import UnavailableError
from vetrepo.registries import Index
from vetrepo.sandbox import environment, transfer
from vetrepo.sandbox.backends.backend import Backend
from vetrepo.sandbox.channel import PATIENCE_SECONDS, Channel
from vetrepo.sandbox.command import MIB, PROJECT, Command, Limit, Limits, Registry, Result, Toolchain
from vetrepo.sandbox.gate import PROXY_URL, Gate, Ledger
from vetrepo.sandbox.tunnels import Tunnels, join
from vetrepo.text import one_line

GRACE_SECONDS = 5  # between SIGINT and SIGKILL at a time limit
_SERVICE_GRACE_SECONDS = 2
_GAP_NOTICE_BYTES = 100
# A toolchain of this machine may lean on files that the sandbox does not show, so each is tried before it is offered.
_TRIALS = {"python": "./python -I -c 'import ctypes, sqlite3, ssl, zlib'", "nodejs": "./node --version && test -r npm"}


class Service:
    """A command that has been handed to the agent. It may run beside later ones, on the same private loopback."""

    def __init__(self, channel: Channel, limits: Limits, downloads: bool) -> None:
        self.ledger = Ledger() if downloads else None
        self._channel = channel
        self._question = channel.question(limits.output_bytes + _GAP_NOTICE_BYTES)
        self.id = self._question.id
        self._started = time.monotonic()
        self._ended: float | None = None
        self._question.reply.add_done_callback(lambda _: self._end())

    def running(self) -> bool:
        return not self._question.reply.done()

    def output(self) -> str:
        """What it has printed so far."""
        _, so_far = self._channel.ask({"do": "output", "command": self.id}, self._question.body_limit)
        return so_far.decode(errors="replace") if self.running() else self.result(0).output

    def stop(self) -> Result:
        """End it and everything it started, if it has not ended, and give what it printed."""
        self.interrupt(_SERVICE_GRACE_SECONDS)
        return self.result(_SERVICE_GRACE_SECONDS)

    def interrupt(self, grace: float) -> None:
        if self.running():
            self._channel.tell({"do": "stop", "command": self.id, "grace": grace})

    def result(self, due_in: float) -> Result:
        reply, output = self._channel.wait(self._question, due_in + PATIENCE_SECONDS)
        code, limit = reply.get("exit_code"), reply.get("stopped_by")
        return Result(
            exit_code=code if type(code) is int else None,
            output=output.decode(errors="replace"),
            seconds=(self._ended or time.monotonic()) - self._started,
            stopped_by=limit if limit in get_args(Limit) else None,
            requests=self.ledger.requests() if self.ledger else (),
        )

    def _end(self) -> None:
        self._ended = time.monotonic()
        if self.ledger:
            self.ledger.close()


class Session:
    def __init__(self, backend_name: str, backend: Backend, gate: Gate, limits: Limits) -> None:
        self.backend = backend_name  # for the report
        self._backend = backend
        self._gate = gate
        self._limits = limits
        self._channel = Channel(backend.to_agent, backend.from_agent)
        self._tunnels = Tunnels(self._channel)
        self._jobs: list[Service] = []
        self._toolchains: dict[tuple[str, ...], Toolchain] = {}
        self._trusts_gate = False
        self._lock = threading.RLock()
        backend.forward(lambda visit: gate.serve(visit, self._ledger_for))

    def put(self, path: str, data: bytes, *, executable: bool = False) -> None:
        """Write one file, making its folders."""
        self._send(transfer.pieces_of_bytes(_absolute(path), data, executable))

    def put_files(self, files: Iterable[tuple[str, Path]]) -> None:
        """Copy host files in, each to its path. A symlink arrives as a symlink, and is never followed."""
        self._send(piece for path, source in files for piece in transfer.pieces_of_file(_absolute(path), source))

    def get(self, path: str, limit: int = 32 * MIB) -> bytes | None:
        """A regular file's bytes; None if it is missing, of another kind, or larger than `limit`."""
        reply, data = self._channel.ask({"do": "get", "path": _absolute(path), "limit": limit}, limit)
        return data if reply.get("found") is True else None

    def run(self, command: Command) -> Result:
        """Run to the end. Whatever the command started ends with it. A missing program exits with 127."""
        job = self._launch(command, command.timeout)
        try:
            result = job.result(command.timeout + GRACE_SECONDS)
        except KeyboardInterrupt:
            with suppress(UnavailableError):
                job.interrupt(grace=0)
            raise
        if result.stopped_by == "disk":
            self._backend.discard_cache()  # or it might stop every later session too
        return result

    def start(self, command: Command) -> Service:
        """Run until stopped or until the session ends; `timeout` does not apply. It must stay in the foreground."""
        return self._launch(command, timeout=None)

    def listening(self, port: int) -> bool:
        try:
            self.connect(port).close()
        except ConnectionRefusedError:
            return False
        return True

    def connect(self, port: int) -> socket.socket:
        """A connection from this process to a port of the private loopback. Raises `ConnectionRefusedError`."""
        return self._tunnels.connect(port)

    def listen(self, port: int, serve: Callable[[socket.socket], None]) -> AbstractContextManager[None]:
        """Each connection to that port comes out to `serve`, in a thread of its own. Raises `UnavailableError`."""
        return self._tunnels.listen(port, serve)

    def forward(self, port: int, to: int) -> AbstractContextManager[None]:
        """What listens at `to` answers at `port` too. Raises `UnavailableError` if that is taken."""

        def pass_on(visitor: socket.socket) -> None:
            with self.connect(to) as connection:
                join(visitor, connection)

        return self.listen(port, pass_on)

    def toolchain(self, name: str, versions: str = "*", extras: Sequence[str] = ()) -> Toolchain:
        """A conda-forge package such as `python`, `nodejs` or `postgresql`, with `extras` in the same prefix.

        `versions` is a conda version specifier. Bubblewrap prefers this machine's own Python, Node or uv to a download.
        Raises `UnavailableError`.
        """
        key = (name, versions, *extras)
        if key not in self._toolchains:
            self._toolchains[key] = next(filter(self._works, self._backend.toolchains(name, versions, extras)))
        return self._toolchains[key]

    def registry(self, kind: Registry) -> str:
        """The URL at which the gate mirrors the user's registry of this kind. Raises `UnavailableError`."""
        return self._gate.mirror_url(kind)

    def mirror(self, index: Index) -> str:
        """The same for a registry that is only files below an address. Raises `UnavailableError`."""
        return self._gate.plain_mirror_url(index)

    def close(self) -> None:
        """End every process and remove the scratch copy. A `run` in another thread raises `UnavailableError`."""
        try:
            self._backend.close()
        finally:
            self._gate.close()

    def _send(self, pieces: Iterable[transfer.Piece]) -> None:
        with self._lock:
            for header, data in pieces:
                self._channel.tell(header, data, flush=False)
            if failure := self._channel.ask({"do": "confirm"})[0].get("failure"):
                raise UnavailableError(f"A file could not be written in the sandbox: {one_line(str(failure))}.")

    def _launch(self, command: Command, timeout: float | None) -> Service:
        with self._lock:
            if command.downloads and not self._trusts_gate:
                self.put(environment.GATE_CERTIFICATE, self._gate.certificate())
                self._trusts_gate = True
            job = Service(self._channel, self._limits, command.downloads)
            self._jobs = [*filter(Service.running, self._jobs), job]
        request = {
            "argv": list(command.argv),
            "cwd": _absolute(command.cwd),
            "timeout": timeout,
            "grace": GRACE_SECONDS,
        }
        self._channel.tell({"do": "run", "id": job.id, "env": environment.variables(command, PROXY_URL), **request})
        return job

    def _ledger_for(self, port: int, gate_port: int) -> Ledger | None:
        """The ledger of the command that connected to the gate from this port, if it may download."""
        jobs = list(filter(Service.running, self._jobs))
        if len(jobs) > 1 and any(job.ledger for job in jobs):
            owner = self._channel.ask({"do": "identify", "port": port, "remote_port": gate_port})[0].get("command")
            jobs = [job for job in jobs if job.id == owner]
        return jobs[0].ledger if jobs else None

    def _works(self, toolchain: Toolchain) -> bool:
        if toolchain.origin != "this machine" or toolchain.name not in _TRIALS:
            return True
        return self.run(Command(["sh", "-c", _TRIALS[toolchain.name]], cwd=toolchain.bin, timeout=60)).ok


def _absolute(path: str) -> str:
    return posixpath.join(PROJECT, path)
