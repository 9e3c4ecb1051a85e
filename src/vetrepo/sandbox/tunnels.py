"""Connections between this process and a sandbox's private loopback. They open no port on the host."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.channel import Channel, Reply

_CHUNK_BYTES = 1 << 17
_MOST_VISITORS = 200  # at once, on one port: each takes threads of ours


class Tunnels:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    def connect(self, port: int) -> socket.socket:
        if not (key := self._key("connect", port=port)):
            raise ConnectionRefusedError(f"Nothing listens on port {port} of the sandbox.")
        ours, theirs = socket.socketpair()
        _in_background(lambda: self._carry(key, ours))
        return theirs

    @contextmanager
    def listen(self, port: int, serve: Callable[[socket.socket], None]) -> Iterator[None]:
        if not (key := self._key("listen", port=port)):
            raise UnavailableError(f"Port {port} of the sandbox is taken.")
        _in_background(lambda: self._accept(key, serve))
        try:
            yield
        finally:
            self._ask("close", key=key)

    def _accept(self, listener: int, serve: Callable[[socket.socket], None]) -> None:
        room = threading.Semaphore(_MOST_VISITORS)

        def visit(key: int) -> None:
            ours, theirs = socket.socketpair()
            _in_background(lambda: self._carry(key, ours))
            try:
                with theirs:
                    serve(theirs)
            finally:
                room.release()

        while room.acquire() and (key := self._key("accept", key=listener)):
            _in_background(visit, key)

    def _carry(self, key: int, ours: socket.socket) -> None:
        with ours:
            sending = _in_background(lambda: self._send(key, ours))
            with suppress(OSError):
                while data := self._ask("receive", key=key, size=_CHUNK_BYTES)[1]:
                    ours.sendall(data)
            with suppress(OSError):
                ours.shutdown(socket.SHUT_WR)
            sending.join()
        self._ask("close", key=key)

    def _send(self, key: int, ours: socket.socket) -> None:
        with suppress(OSError):
            while data := ours.recv(_CHUNK_BYTES):
                while data and type(sent := self._ask("send", data, key=key)[0].get("sent")) is int and sent > 0:
                    data = data[sent:]
        self._ask("finish", key=key)

    def _key(self, action: str, **about: int) -> int | None:
        return key if type(key := self._ask(action, **about)[0].get("key")) is int else None

    def _ask(self, action: str, body: bytes = b"", /, **about: int) -> Reply:
        """It waits as long as a socket would. A sandbox that has ended gives the empty reply of a closed one."""
        question = self._channel.question(_CHUNK_BYTES)
        try:
            self._channel.tell({"do": "socket", "action": action, "id": question.id, **about}, body)
            return question.reply.result()
        except UnavailableError:
            return {}, b""


def join(one: socket.socket, other: socket.socket) -> None:
    """Pass what each says to the other, until both have ended."""

    def pour(source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(_CHUNK_BYTES):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    back = _in_background(pour, other, one)
    pour(one, other)
    back.join()


def _in_background(work: Callable[..., None], *arguments: object) -> threading.Thread:
    def quietly() -> None:
        with suppress(OSError):  # the other end may go at any time
            work(*arguments)

    thread = threading.Thread(target=quietly, name="tunnel", daemon=True)
    thread.start()
    return thread
