"""WebDriver BiDi over a socket that is already open. Selenium and Playwright each insist on opening their own."""

import itertools
import json
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from vetrepo.sandbox import MIB

Message = dict[str, Any]


class BrowserError(Exception):
    """It refused a command, or did not answer."""


class Bidi:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection, self._ids = connection, itertools.count(1)
        self.listeners: dict[str, Callable[[str, Message], None]] = {}  # by the tab whose events they take

    def call(self, method: str, seconds: float = 15, /, **params: object) -> Message:
        ours, give_up = next(self._ids), time.monotonic() + seconds
        with _as_ours():
            self._connection.send(json.dumps({"id": ours, "method": method, "params": params}))
        while time.monotonic() < give_up:
            if (reply := self._next(give_up)).get("id") == ours:
                if reply["type"] == "error":
                    raise BrowserError(reply["message"])
                return dict(reply["result"])
        raise BrowserError(f"{method} took more than {seconds:.0f} seconds.")

    def listen(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self._next(until)

    def _next(self, give_up: float) -> Message:
        message: Message = {}
        with _as_ours(), suppress(TimeoutError):
            message = json.loads(self._connection.recv(max(give_up - time.monotonic(), 0)))
        if message.get("type") == "event" and (listener := self.listeners.get(message["params"].get("context"))):
            listener(message["method"], message["params"])
        return message


@contextmanager
def bidi_over(tunnel: socket.socket, port: int) -> Iterator[Bidi]:
    with _as_ours():
        address = f"ws://127.0.0.1:{port}/session"
        connection = connect(address, sock=tunnel, max_size=16 * MIB, ping_interval=None, close_timeout=0)
    with connection:
        yield Bidi(connection)


@contextmanager
def _as_ours() -> Iterator[None]:
    try:
        yield
    except (WebSocketException, OSError) as error:
        raise BrowserError(str(error)) from error
