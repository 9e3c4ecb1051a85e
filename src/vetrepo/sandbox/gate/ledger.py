"""One command's dealings with the gate."""

import socket
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from vetrepo.sandbox.command import Request

_MAX_HOSTS = 200
_MAX_REFUSALS_PER_HOST = 100
_OTHERS = "other hosts"


class Ledger:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._refusals: dict[str, dict[int, str]] = {}
        self._connections: set[socket.socket] = set()
        self._closed = False
        self._lock = threading.Lock()

    def asked(self, host: str, url: str) -> None:
        """A new try wipes out the failure of an earlier one at the same URL."""
        with self._lock:
            host = self._entry(host)
            self._counts[host] += 1
            self._refusals.get(host, {}).pop(hash(url), None)

    def refused(self, host: str, url: str, reason: str) -> None:
        with self._lock:
            refusals = self._refusals.setdefault(self._entry(host), {})
            if len(refusals) < _MAX_REFUSALS_PER_HOST:
                refusals[hash(url)] = reason

    def requests(self) -> tuple[Request, ...]:
        with self._lock:
            return tuple(
                Request(host, count, next(iter(self._refusals.get(host, {}).values()), None))
                for host, count in self._counts.items()
            )

    @contextmanager
    def holding(self, connection: socket.socket) -> Iterator[None]:
        """The connection is cut when the command ends, even if it was passed to a process that lives on."""
        with connection.dup() as handle:  # TLS takes over the original
            with self._lock:
                if self._closed:
                    raise ConnectionAbortedError
                self._connections.add(handle)
            try:
                yield
            finally:
                with self._lock:
                    self._connections.discard(handle)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for connection in self._connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def _entry(self, host: str) -> str:
        return host if host in self._counts or len(self._counts) < _MAX_HOSTS else _OTHERS
