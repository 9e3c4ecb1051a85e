"""The agent's end of the tunnels: sockets on the private loopback, which the host works one request at a time.

Nothing is read or written before it is asked for, so a connection that nobody reads holds up no other.
"""

import itertools
import selectors
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from .frames import Header

_LOOPBACK = ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"))


class Reply(Protocol):
    def __call__(self, request_id: int, body: bytes = b"", **fields: object) -> None: ...


class Sockets:
    def __init__(self, selector: selectors.BaseSelector, reply: Reply) -> None:
        self._selector, self._reply = selector, reply
        self._open: dict[int, socket.socket] = {}
        self._keys = itertools.count(1)

    def answer(self, request: Header, body: bytes) -> None:
        """A reply with nothing in it means that it failed, or that the connection has ended."""
        try:
            match request["action"]:
                case "connect":
                    self._reply(request["id"], key=self._keep(connect(request["port"])))
                case "listen":
                    listener = socket.create_server(("127.0.0.1", request["port"]), backlog=1024)
                    self._reply(request["id"], key=self._keep(listener))
                case "accept":
                    self._when(selectors.EVENT_READ, request, lambda it: (b"", {"key": self._keep(it.accept()[0])}))
                case "receive":
                    self._when(selectors.EVENT_READ, request, lambda it: (it.recv(request["size"]), {}))
                case "send":
                    self._when(selectors.EVENT_WRITE, request, lambda it: (b"", {"sent": it.send(body)}))
                case "finish":
                    self._open[request["key"]].shutdown(socket.SHUT_WR)
                    self._reply(request["id"])
                case "close":
                    with self._open.pop(request["key"]) as ended:
                        ended.shutdown(socket.SHUT_RDWR)  # wakes whatever waits for it
                    self._reply(request["id"])
        except (OSError, OverflowError, KeyError):
            self._reply(request["id"])

    def _keep(self, opened: socket.socket) -> int:
        opened.setblocking(False)
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        key = next(self._keys)
        self._open[key] = opened
        return key

    def _when(self, event: int, request: Header, act: Callable[[socket.socket], tuple[bytes, Header]]) -> None:
        watched = self._open[request["key"]].dup()  # a selector takes each descriptor only once

        def ready() -> None:
            try:
                body, fields = act(watched)
            except BlockingIOError:
                return
            except OSError:
                body, fields = b"", {}
            self._selector.unregister(watched)
            watched.close()
            self._reply(request["id"], body, **fields)

        self._selector.register(watched, event, ready)


def connect(port: int) -> socket.socket:
    for family, address in _LOOPBACK:
        with suppress(OSError, OverflowError), socket.socket(family) as connection:
            connection.settimeout(0.5)
            connection.connect((address, port))
            if connection.getsockname() != connection.getpeername():  # a socket can connect to itself
                return connection.dup()
    raise ConnectionRefusedError
