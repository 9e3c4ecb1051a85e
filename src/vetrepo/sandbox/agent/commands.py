"""One command: how it starts, and what is kept of its output.

Each runs below a keeper, a fork of the agent that adopts its orphans. Whatever a command starts, however it
detaches, therefore stays in the keeper's family until the keeper exits.
"""

import os
import resource
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

assert sys.platform == "linux"

from . import privileges
from .frames import Header

_NOT_RUNNABLE, _NOT_FOUND = 126, 127
_MAX_OPEN_FILES = 65536  # some programs loop over every possible descriptor


class Output:
    """The start and the end of a stream."""

    def __init__(self, limit: int) -> None:
        self._half = max(limit // 2, 1)
        self._start = bytearray()
        self._end = bytearray()
        self._total = 0

    def add(self, data: bytes) -> None:
        self._total += len(data)
        room = self._half - len(self._start)
        self._start += data[:room]
        self._end += data[room:]
        del self._end[: -self._half]

    def kept(self) -> bytes:
        dropped = self._total - len(self._start) - len(self._end)
        gap = f"\n[{dropped:,} bytes left out]\n".encode() if dropped else b""
        return bytes(self._start + gap + self._end)


class Running:
    def __init__(self, request: Header, output_bytes: int, max_tasks: int) -> None:
        self.id: int = request["id"]
        self.grace: float = request["grace"]
        self.output = Output(output_bytes)
        self.stopped_by: str | None = None
        self.interrupt_at = time.monotonic() + (float("inf") if request["timeout"] is None else request["timeout"])
        self.kill_at = float("inf")
        self.pipe, write_end = os.pipe()
        try:
            self.keeper = os.fork()
            if self.keeper == 0:
                _keep(request, write_end, max_tasks)
        finally:
            os.close(write_end)
        os.set_blocking(self.pipe, False)

    def read(self) -> bool:
        """Take in what is waiting. False once nothing more can come."""
        try:
            data = os.read(self.pipe, 1 << 20)
        except BlockingIOError:
            return True
        self.output.add(data)
        return bool(data)


def _keep(request: Header, output: int, max_tasks: int) -> NoReturn:
    code = _NOT_RUNNABLE
    try:
        signal.pthread_sigmask(signal.SIG_SETMASK, signal.valid_signals())
        signal.set_wakeup_fd(-1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.closerange(3, max(int(entry.name) for entry in Path("/proc/self/fd").iterdir()) + 1)
        privileges.adopt_orphans()
        if (command := os.fork()) == 0:
            _execute(request, max_tasks)
        while (ended := os.wait())[0] != command:
            pass
        code = os.waitstatus_to_exitcode(ended[1])
    finally:
        os._exit(code if code >= 0 else 128 - code)


def _execute(request: Header, max_tasks: int) -> NoReturn:
    subject = request["cwd"]
    try:
        os.setsid()
        _limit(resource.RLIMIT_CORE, 0)
        _limit(resource.RLIMIT_NPROC, max_tasks)
        _limit(resource.RLIMIT_NOFILE, _MAX_OPEN_FILES)
        for number in signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        os.chdir(subject)
        subject = request["argv"][0]
        os.execvpe(subject, request["argv"], request["env"])
    except (OSError, ValueError) as error:
        os.write(2, os.fsencode(f"{subject}: {getattr(error, 'strerror', error)}\n"))
        os._exit(_NOT_FOUND if isinstance(error, FileNotFoundError) else _NOT_RUNNABLE)


def _limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))


def max_tasks(limit: int) -> int:
    """Holds a fork bomb until the watchdog's next look. The kernel may count the user's other tasks against it."""
    on_this_machine = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
    return on_this_machine + 2 * limit


def volunteer_for_oom_kill() -> None:
    """If the machine runs out of memory, the kernel picks from the sandbox before the user's own programs."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
