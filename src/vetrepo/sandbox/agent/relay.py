"""Many connections over one pair of pipes: how a container's downloads reach the gate. Both ends run this module.

Each connection has its own window, so one that nobody reads holds up no other.
"""

import itertools
import queue
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from . import frames
from .frames import Header

_CHUNK_BYTES = 1 << 17
_WINDOW = 8  # chunks on their way


class Relay:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._streams: dict[int, _Stream] = {}
        self._keys = itertools.count(1)
        self._writing = threading.Lock()

    def open(self, connection: socket.socket, **about: int) -> None:
        """Carry a connection to the other end, whose `connect` is given `about`."""
        key = next(self._keys)
        stream = self._streams[key] = _Stream(self, key, connection)
        self.tell({"do": "open", "key": key, **about})
        stream.start()

    def serve(self, connect: Callable[[Header], socket.socket] | None = None) -> None:
        """Until the other end goes, or breaks the rules."""
        with suppress(EOFError, OSError, ValueError, KeyError, TypeError):
            while True:
                header, body = frames.read(self._incoming.read, lambda _: _CHUNK_BYTES)
                if header["do"] == "open" and connect:
                    stream = self._streams[header["key"]] = _Stream(self, header["key"], connect(header))
                    stream.start()
                elif known := self._streams.get(header["key"]):
                    known.receive(header["do"], body)
        for stream in list(self._streams.values()):
            stream.end()

    def tell(self, header: Header, body: bytes = b"") -> None:
        with self._writing, suppress(OSError, ValueError):  # `serve` sees the line close too
            self._outgoing.write(frames.encode(header, body))
            self._outgoing.flush()

    def forget(self, key: int) -> None:
        self._streams.pop(key, None)


class _Stream:
    """One connection's end, with a thread for each direction."""

    def __init__(self, relay: Relay, key: int, connection: socket.socket) -> None:
        self._relay, self._key, self._connection = relay, key, connection
        self._arrived: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._room = threading.Semaphore(_WINDOW)
        self._ended = False
        self._sender = threading.Thread(target=self._send, name="relay out", daemon=True)

    def start(self) -> None:
        self._sender.start()
        threading.Thread(target=self._deliver, name="relay in", daemon=True).start()

    def receive(self, kind: str, data: bytes) -> None:
        if kind == "end":
            self.end()
        elif kind == "more":
            self._room.release()
        elif self._arrived.qsize() <= _WINDOW:
            self._arrived.put(data)
        else:
            raise ValueError("the window was overrun")

    def end(self) -> None:
        self._ended = True
        self._arrived.put(b"")

    def _send(self) -> None:
        with suppress(OSError):
            while self._room.acquire() and not self._ended and (data := self._connection.recv(_CHUNK_BYTES)):
                self._relay.tell({"do": "data", "key": self._key}, data)
        self._relay.tell({"do": "end", "key": self._key})
        self.end()

    def _deliver(self) -> None:
        while data := self._arrived.get():
            with suppress(OSError):  # what the socket still has to say must get through
                self._connection.sendall(data)
            self._relay.tell({"do": "more", "key": self._key})
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)
        self._room.release()
        self._sender.join()
        self._connection.close()
        self._relay.forget(self._key)


def main() -> None:
    """The end inside the container: listens on the gate's ports, which are its arguments."""
    relay = Relay(sys.stdin.buffer, sys.stdout.buffer)
    for gate_port in map(int, sys.argv[1:]):
        listener = socket.create_server(("127.0.0.1", gate_port), backlog=1024)
        threading.Thread(target=_accept, args=(listener, gate_port, relay), daemon=True).start()
    relay.tell({"do": "greet"})
    relay.serve()


def _accept(listener: socket.socket, gate_port: int, relay: Relay) -> None:
    while True:
        with suppress(ConnectionError):
            connection, (_, port) = listener.accept()
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            relay.open(connection, port=port, gate_port=gate_port)
