"""The gate's ports, and who is let in at them."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from vetrepo.errors import UnavailableError
from vetrepo.registries import Index
from vetrepo.sandbox.backends.backend import Visit
from vetrepo.sandbox.command import Registry
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import Settings

if TYPE_CHECKING:
    from vetrepo.sandbox.gate.services import Mirror, Services

# Fixed, because clients key their caches by URL. They lie above the range from which Linux picks ports.
_PROXY_PORT = 61700
_MIRROR_AT: "dict[int, Mirror]" = {61701: "python", 61702: "npm", 61703: "plain"}
PORTS = (_PROXY_PORT, *_MIRROR_AT)
PROXY_URL = f"http://127.0.0.1:{_PROXY_PORT}"

_MAX_CONNECTIONS = 200  # each costs the host a thread and up to four descriptors

LedgerLookup = Callable[[int, int], Ledger | None]


class Gate:
    def __init__(self, settings: Settings, destinations: Destinations, conda: CondaForge) -> None:
        self._ingredients = (settings, destinations, conda)
        self._started: Services | None = None
        self._seats = threading.BoundedSemaphore(_MAX_CONNECTIONS)
        self._lock = threading.Lock()

    def mirror_url(self, kind: Registry) -> str:
        return self._services().mirror(kind).url

    def plain_mirror_url(self, index: Index) -> str:
        return self._services().mirror_plainly(index)

    def certificate(self) -> bytes:
        return self._services().authority.certificate

    def serve(self, visit: Visit, ledger_for: LedgerLookup) -> None:
        if self._seats.acquire(blocking=False):
            threading.Thread(target=self._attend, args=(visit, ledger_for), name="sandbox visit", daemon=True).start()
        else:
            visit.connection.close()

    def close(self) -> None:
        if self._started:
            self._started.close()

    def _services(self) -> "Services":
        """Imported on first use: TLS and HTTP take longer to load than a session takes to open."""
        from vetrepo.sandbox.gate.services import Services

        with self._lock:
            bases = {kind: f"http://127.0.0.1:{port}" for port, kind in _MIRROR_AT.items()}
            self._started = self._started or Services(*self._ingredients, bases)
            return self._started

    def _attend(self, visit: Visit, ledger_for: LedgerLookup) -> None:
        try:
            with visit.connection, suppress(OSError, UnavailableError):
                if ledger := ledger_for(visit.port, visit.gate_port):
                    with ledger.holding(visit.connection):
                        self._converse(visit, ledger)
        finally:
            self._seats.release()

    def _converse(self, visit: Visit, ledger: Ledger) -> None:
        from vetrepo.sandbox.gate.messages import RefusedError
        from vetrepo.sandbox.gate.server import Conversation

        services = self._services()
        with suppress(OSError):  # a back end may bring another kind of socket
            visit.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(RefusedError, ValueError):  # once an answer has begun, hanging up is the only way to fail it
            if visit.gate_port == _PROXY_PORT:
                Conversation(visit.connection, ledger, services.at_proxy, services.tunnel)
            else:
                Conversation(visit.connection, ledger, partial(services.at_mirror, _MIRROR_AT[visit.gate_port]), None)
