"""What every sandbox back end offers: a session in which a target's code may run.

All paths here are paths inside the sandbox. A relative one starts at `PROJECT`.
"""

import re
import socket
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Literal, Protocol

from vetrepo.registries import Index

PROJECT = "/sandbox/project"  # the scratch copy of the target
SCRATCH = "/sandbox/scratch"  # ours: environments, reports, databases
HOME = "/sandbox/home"
CACHE = "/sandbox/cache"  # outlives the session, and belongs to one target

MIB = 1 << 20
GIB = 1 << 30

Registry = Literal["python", "npm"]
Limit = Literal["time", "memory", "processes", "disk"]


@dataclass(frozen=True)
class Limits:
    memory_bytes: int = 8 * GIB
    processes: int = 1024  # threads count too
    disk_bytes: int = 16 * GIB
    output_bytes: int = 2 * MIB  # of one command; the start and the end are kept

    # The kernel's limits sit a little above the watchdog's, which can say what stopped a command.
    @property
    def kernel_memory_bytes(self) -> int:
        return self.memory_bytes * 5 // 4 + 256 * MIB

    @property
    def kernel_processes(self) -> int:
        return self.processes * 2 + 16


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    cwd: str = PROJECT
    env: Mapping[str, str] = field(default_factory=dict)  # added to the session's short list
    path: Sequence[str] = ()  # folders put before the system's own on PATH
    timeout: float = 600
    downloads: bool = False  # whether the gate is open while it runs


class Outage(StrEnum):
    NO_ADDRESS = "its name could not be looked up"
    UNREACHABLE = "it could not be reached"
    SILENT = "it did not answer in time"
    BROKE_OFF = "the download broke off"


@dataclass(frozen=True)
class Request:
    """What one command asked of one host, summed."""

    host: str
    count: int
    refused: str | None = None  # the reason, if the gate said no or could not reach the host

    @property
    def met_an_outage(self) -> bool:
        """The host is allowed, and may well answer next time."""
        return self.refused in tuple(Outage) or bool(re.search(r"status (429|5\d\d)$", self.refused or ""))


@dataclass(frozen=True)
class Result:
    exit_code: int | None  # None when a limit stopped it
    output: str  # standard output and standard error, interleaved
    seconds: float
    stopped_by: Limit | None = None
    requests: tuple[Request, ...] = ()

    @property
    def ok(self) -> bool:
        return self.exit_code == 0


@dataclass(frozen=True)
class Toolchain:
    """Programs that the sandbox can read and run, and cannot change."""

    name: str
    version: str
    prefix: str  # its programs are in `bin`
    origin: Literal["this machine", "conda-forge"]

    @property
    def bin(self) -> str:
        return f"{self.prefix}/bin"


class Service(Protocol):
    """A command that keeps running beside later ones, on the same private loopback."""

    def running(self) -> bool: ...

    def output(self) -> str:
        """What it has printed so far."""

    def stop(self) -> Result:
        """End it and everything it started, if it has not ended, and give what it printed."""


class Session(Protocol):
    backend: str  # its name, for the report

    def put(self, path: str, data: bytes, *, executable: bool = False) -> None:
        """Write one file, making its folders."""

    def put_files(self, files: Iterable[tuple[str, Path]]) -> None:
        """Copy host files in, each to its path. A symlink arrives as a symlink, and is never followed."""

    def get(self, path: str, limit: int = 32 * MIB) -> bytes | None:
        """A regular file's bytes; None if it is missing, of another kind, or larger than `limit`."""

    def run(self, command: Command) -> Result:
        """Run to the end. Whatever the command started ends with it. A missing program exits with 127."""

    def start(self, command: Command) -> Service:
        """Run until stopped or until the session ends; `timeout` does not apply. It must stay in the foreground."""

    def listening(self, port: int) -> bool:
        """Whether something accepts connections on this port of the private loopback."""

    def connect(self, port: int) -> socket.socket:
        """A connection from this process to that port. Raises `ConnectionRefusedError`."""

    def listen(self, port: int, serve: Callable[[socket.socket], None]) -> AbstractContextManager[None]:
        """Each connection to that port comes out to `serve`, in a thread of its own. Raises `UnavailableError`."""

    def toolchain(self, name: str, versions: str = "*", extras: Sequence[str] = ()) -> Toolchain:
        """A conda-forge package such as `python`, `nodejs` or `postgresql`, with `extras` in the same prefix.

        `versions` is a conda version specifier. Bubblewrap prefers this machine's own Python, Node or uv to a download.
        Raises `UnavailableError`.
        """

    def registry(self, kind: Registry) -> str:
        """The URL at which the gate mirrors the user's registry of this kind. Raises `UnavailableError`."""

    def mirror(self, index: Index) -> str:
        """The same for a registry that is only files below an address. Raises `UnavailableError`."""

    def close(self) -> None:
        """End every process and remove the scratch copy. A `run` in another thread raises `UnavailableError`."""
