"""What a back end provides: a running agent in isolation, a way to the gate, and toolchains."""

import socket
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import IO, NamedTuple, Protocol

from vetrepo.records.progress import Progress
from vetrepo.sandbox.agent.frames import Header
from vetrepo.sandbox.command import Limits, Toolchain
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import Settings

SANDBOX_UID = 65530  # no distribution assigns it, whereas daemons share `nobody`
# All on disk, where the limit on disk sees them. The last are where a deployed application keeps its files.
WRITABLE = ("/sandbox", "/tmp", "/var/tmp", "/dev/shm", "/app", "/data", "/var/log")
CACHE_SECONDS = 30 * 24 * 3600  # a target's cache is dropped after so long without a session


@dataclass(frozen=True)
class SessionSpec:
    settings: Settings
    cache_key: str
    limits: Limits
    gate_ports: Sequence[int]
    conda: CondaForge
    progress: Progress
    destinations: Destinations
    loopback_names: Sequence[str] = ()


def agent_setup(limits: Limits, uid: int, gid: int) -> Header:
    return {"uid": uid, "gid": gid, "limits": asdict(limits), "writable": WRITABLE}


class Visit(NamedTuple):
    """A connection from inside to one of the gate's ports."""

    connection: socket.socket
    port: int
    gate_port: int


class Backend(Protocol):
    to_agent: IO[bytes]
    from_agent: IO[bytes]

    def forward(self, serve: Callable[[Visit], None]) -> None:
        """From now on, hand each connection to `serve`, which returns at once."""

    def toolchains(self, name: str, versions: str, extras: Sequence[str]) -> Iterator[Toolchain]:
        """Fitting toolchains, cheapest first. The last is from conda-forge, or else `UnavailableError` is raised."""

    def discard_cache(self) -> None:
        """Do not keep the cache when the session ends."""

    def close(self) -> None:
        """End every process and remove all but the cache. A second call does nothing."""
