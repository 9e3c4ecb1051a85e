"""HTTP over a tunnel into the sandbox. It can reach nothing else."""

import http.client
import re
import socket
import time
from collections.abc import Callable
from contextlib import closing

import httpx2

from vetrepo.sandbox import MIB

_MOST_BYTES = 4 * MIB  # of one reply; the rest is dropped
_DOMAIN = re.compile(r"(?i);\s*domain=[^;]*")  # the jar refuses a cookie for `localhost`, and one for the live site


class TunnelTransport(httpx2.BaseTransport):
    def __init__(self, connect: Callable[[str, int], socket.socket]) -> None:
        self._connect = connect

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        """The time-out is for the whole reply, since a stream of events never ends."""
        url, seconds = request.url, request.extensions["timeout"]["read"]
        give_up = time.monotonic() + seconds
        with closing(http.client.HTTPConnection(url.host, url.port)) as connection:
            try:
                connection.sock = self._connect(url.host, url.port or (443 if url.scheme == "https" else 80))
            except OSError as error:
                raise httpx2.ConnectError(str(error)) from None
            try:
                connection.sock.settimeout(seconds)
                headers = {**request.headers, "accept-encoding": "identity"}
                connection.request(request.method, url.raw_path.decode(), request.read() or None, headers)
                with connection.getresponse() as reply:
                    body = bytearray()
                    while len(body) < _MOST_BYTES and time.monotonic() < give_up and (data := reply.read1(MIB)):
                        body += data
            except TimeoutError:
                raise httpx2.ReadTimeout(f"No reply in {seconds:.0f} seconds.") from None
            except (OSError, ValueError, http.client.HTTPException) as error:
                raise httpx2.ReadError(str(error)) from None
        kept = [(name, value) for name, value in reply.getheaders() if name.lower() != "content-encoding"]
        kept = [(name, _DOMAIN.sub("", it) if name.lower() == "set-cookie" else it) for name, it in kept]
        raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in kept]
        return httpx2.Response(reply.status, headers=raw, content=bytes(body))
