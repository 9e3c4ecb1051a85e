"""Connections to the outside, by the user's route and only to checked addresses."""

import socket
import ssl
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpcore

from vetrepo.registries import Route
from vetrepo.registries.web import tls_context
from vetrepo.sandbox.command import Outage
from vetrepo.sandbox.gate.messages import RefusedError
from vetrepo.sandbox.gate.policy import Origin

Check = Callable[[Origin, list[str]], None]  # raises RefusedError


class Resolver:
    """Looks each name up once: an installer opens dozens of connections at a time, and name servers drop bursts."""

    def __init__(self) -> None:
        self._known: dict[Origin, list[str]] = {}
        self._locks: dict[Origin, threading.Lock] = {}

    def addresses(self, origin: Origin) -> list[str]:
        """Empty if the name is unknown."""
        with self._locks.setdefault(origin, threading.Lock()):
            if origin not in self._known:
                with suppress(OSError, UnicodeError):
                    rows = socket.getaddrinfo(*origin, type=socket.SOCK_STREAM)
                    self._known[origin] = list(dict.fromkeys(str(row[4][0]) for row in rows))
            return self._known.get(origin, [])


class Connections:
    def __init__(self, resolver: Resolver, check: Check) -> None:
        self._resolver, self._check = resolver, check
        self._pools: dict[tuple[Route, str, Origin], httpcore.ConnectionPool] = {}
        self._contexts: dict[Route, ssl.SSLContext] = {}
        self._lock = threading.Lock()

    def pool(self, route: Route, scheme: str, origin: Origin) -> httpcore.ConnectionPool:
        with self._lock:
            if (key := (route, scheme, origin)) not in self._pools:
                self._pools[key] = self._open(route, scheme, origin)
            return self._pools[key]

    def close(self) -> None:
        for pool in list(self._pools.values()):
            pool.close()

    def _open(self, route: Route, scheme: str, origin: Origin) -> httpcore.ConnectionPool:
        if scheme == "https" and route not in self._contexts:
            self._contexts[route] = tls_context(route)
        if proxy := _proxy(route, scheme, origin):
            # The user's proxy does the connecting, and may know names that this machine does not.
            self._check(origin, self._resolver.addresses(origin))
        return httpcore.ConnectionPool(
            ssl_context=self._contexts.get(route),
            proxy=proxy,
            max_connections=None,
            keepalive_expiry=15,
            network_backend=None if proxy else _CheckedBackend(self._resolver, self._check),
        )


class _CheckedBackend(httpcore.SyncBackend):
    """Connects to the very address that was checked, so that a second lookup cannot give another."""

    def __init__(self, resolver: Resolver, check: Check) -> None:
        self._resolver, self._check = resolver, check

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[httpcore.SOCKET_OPTION] | None = None,
    ) -> httpcore.NetworkStream:
        if not (addresses := self._resolver.addresses(Origin(host, port))):
            raise RefusedError(Outage.NO_ADDRESS, 502)
        self._check(Origin(host, port), addresses)
        # One of each family is enough, and keeps a dead host from costing a timeout for every address.
        *earlier, last = {":" in address: address for address in addresses}.values()
        for address in earlier:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return super().connect_tcp(address, port, timeout)
        return super().connect_tcp(last, port, timeout)


def _proxy(route: Route, scheme: str, origin: Origin) -> httpcore.Proxy | None:
    url = route.proxy or getproxies().get(scheme) or getproxies().get("all")
    if not url or proxy_bypass(origin.host):
        return None
    parts = urlsplit(url if "://" in url else f"http://{url}")
    if parts.scheme not in ("http", "https"):
        raise RefusedError("your proxy is not an HTTP proxy", 502)
    login = (unquote(parts.username).encode(), unquote(parts.password or "").encode()) if parts.username else None
    return httpcore.Proxy(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", login)
