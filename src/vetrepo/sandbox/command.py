"""A command for the sandbox, the limits on it, and what comes of it.

All paths here are paths inside the sandbox. A relative one starts at `PROJECT`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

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
