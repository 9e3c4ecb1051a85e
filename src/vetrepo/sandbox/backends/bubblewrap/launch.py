"""Starts the agent under bubblewrap, with one Unix socket as its standard input and output."""

import json
import os
import selectors
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, cast

assert sys.platform == "linux"

from vetrepo.errors import UnavailableError
from vetrepo.programs import APART, in_folder
from vetrepo.sandbox.backends.backend import SANDBOX_UID, Backend, SessionSpec, Visit, agent_setup
from vetrepo.sandbox.backends.bubblewrap import cgroup, mounts
from vetrepo.sandbox.backends.bubblewrap.advice import advice
from vetrepo.sandbox.backends.bubblewrap.toolchains import Toolchains
from vetrepo.sandbox.backends.bubblewrap.workspace import Workspace, workspace
from vetrepo.sandbox.command import MIB, Toolchain
from vetrepo.sandbox.environment import HOSTNAME, etc_files
from vetrepo.sandbox.toolchains import local
from vetrepo.text import one_line

_START_SECONDS = 60
_BOOTSTRAP = f"import sys; sys.path.append({mounts.AGENT_PARENT!r}); from agent.main import main; main()"


class _StartError(Exception):
    """What bubblewrap said when it gave up."""


def start(spec: SessionSpec) -> Backend:
    complaint = ""
    for program in _programs(spec):
        try:
            return Bubblewrap(program, spec)
        except _StartError as error:
            complaint = str(error)
        except OSError as error:
            raise UnavailableError(
                f"Bubblewrap could not be set up ({one_line(str(error))}): set VETREPO_CACHE_DIR to a folder "
                "where you can write and run programs."
            ) from error
    raise UnavailableError(f"Bubblewrap could not start ({complaint}). {advice()}")


def _programs(spec: SessionSpec) -> Iterator[Path]:
    # Where user namespaces are restricted, only the system's has leave to make them, and another may hide it on PATH.
    found = (in_folder(folder, "bwrap") for folder in map(Path, os.get_exec_path()) if folder.is_absolute())
    system = dict.fromkeys(program.resolve() for program in found if program)
    yield from system
    try:
        fetched = spec.conda.program("bubblewrap", "bwrap")
    except UnavailableError as error:
        if not system:
            raise UnavailableError(f"{error} Or install your distribution's bubblewrap package.") from error
    else:
        yield fetched


class Bubblewrap:
    def __init__(self, program: Path, spec: SessionSpec) -> None:
        uid, gid = (os.getuid(), os.getgid()) if os.geteuid() else (SANDBOX_UID, SANDBOX_UID)
        self._closing = threading.Lock()
        with ExitStack() as cleanup:
            self._space = space = cleanup.enter_context(workspace(spec.settings.cache_dir, spec.cache_key, uid, gid))
            self._toolchains = Toolchains(spec.conda, spec.settings.cache_dir, space.private / "links")
            confine = cleanup.enter_context(cgroup.backstop(spec.limits))
            self._line, agent_end = map(cleanup.enter_context, socket.socketpair())
            self.to_agent = cast("IO[bytes]", self._line.makefile("wb", MIB))
            self.from_agent = cast("IO[bytes]", self._line.makefile("rb", MIB))
            cleanup.callback(self._close_files)
            complaints = cleanup.enter_context(tempfile.TemporaryFile(dir=space.private))
            with agent_end, _lifeline() as lifeline:
                arguments = _arguments(spec, space, self._toolchains, uid, gid, lifeline)
                self._process = subprocess.Popen(
                    [program, *arguments],
                    stdin=agent_end.fileno(),
                    stdout=agent_end.fileno(),
                    stderr=complaints,
                    pass_fds=lifeline,
                    cwd="/",
                    env={},
                    **APART,
                )
                cleanup.callback(self._end_processes)
            self._listeners = [cleanup.enter_context(each) for each in self._receive_ports(len(spec.gate_ports))]
            if not self._listeners:
                complaints.seek(0)
                last_words = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise _StartError(one_line(last_words) or "it gave no reason")
            confine(self._process.pid)
            self._cleanup = cleanup.pop_all()

    def forward(self, serve: Callable[[Visit], None]) -> None:
        thread = threading.Thread(target=self._accept, args=(serve,), name="sandbox gate", daemon=True)
        thread.start()
        self._cleanup.callback(self._stop_accepting, thread)

    def toolchains(self, name: str, versions: str, extras: Sequence[str]) -> Iterator[Toolchain]:
        return self._toolchains.toolchains(name, versions, extras)

    def discard_cache(self) -> None:
        self._space.keep_cache = False

    def close(self) -> None:
        with self._closing:  # no folder may be touched until another thread has ended the processes
            self._cleanup.close()

    def _receive_ports(self, count: int) -> list[socket.socket]:
        """The agent's first word is the gate's listening sockets, which belong to the private loopback."""
        self._line.settimeout(_START_SECONDS)
        try:
            descriptors = socket.recv_fds(self._line, 1, count)[1]
        except OSError:
            return []
        self._line.settimeout(None)
        for descriptor in descriptors:
            os.set_inheritable(descriptor, False)
        return [socket.socket(fileno=descriptor) for descriptor in descriptors]

    def _accept(self, serve: Callable[[Visit], None]) -> None:
        with selectors.DefaultSelector() as selector, suppress(OSError):
            for listener in self._listeners:
                selector.register(listener, selectors.EVENT_READ, listener)
            while True:
                for key, _ in selector.select():
                    with suppress(ConnectionError):
                        connection, (_, port) = key.data.accept()
                        serve(Visit(connection, port, key.data.getsockname()[1]))

    def _stop_accepting(self, thread: threading.Thread) -> None:
        for listener in self._listeners:
            listener.shutdown(socket.SHUT_RDWR)
        thread.join()

    def _end_processes(self) -> None:
        """The agent exits when its line closes, as it also does if we are killed. The rest die with it."""
        with suppress(OSError):
            self._line.shutdown(socket.SHUT_RDWR)
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            import psutil

            with suppress(psutil.Error):
                for agent in psutil.Process(self._process.pid).children():
                    agent.kill()
            self._process.wait()

    def _close_files(self) -> None:
        for file in (self.to_agent, self.from_agent):
            with suppress(OSError):
                file.close()


@contextmanager
def _lifeline() -> Iterator[list[int]]:
    """Tells the agent of our death even when a fork of ours keeps its line open. Empty on an old system."""
    descriptors = []
    with suppress(OSError, AttributeError):
        descriptors.append(os.pidfd_open(os.getpid()))
    try:
        yield descriptors
    finally:
        for descriptor in descriptors:
            os.close(descriptor)


def _arguments(
    spec: SessionSpec, space: Workspace, toolchains: Toolchains, uid: int, gid: int, lifeline: list[int]
) -> list[str]:
    setup = agent_setup(spec.limits, uid, gid) | {"exit_when_readable": lifeline, "hand_over_ports": spec.gate_ports}
    return [
        *("--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"),
        *("--as-pid-1", "--new-session", "--hostname", HOSTNAME, "--chdir", "/"),
        *_identity(),
        *mounts.arguments(space, toolchains.mounts(), etc_files(uid, gid, spec.loopback_names)),
        *(str(local.own_python().program), "-I", "-S", "-X", "utf8", "-c", _BOOTSTRAP, json.dumps(setup)),
    ]


def _identity() -> list[str]:
    if os.geteuid():
        return ["--unshare-user"]
    # In a user namespace made by root, every id is root outside. So root makes none, and the agent changes user.
    return ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add", "CAP_SETPCAP"]
