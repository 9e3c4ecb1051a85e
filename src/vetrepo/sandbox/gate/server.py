"""Speaks HTTP to one connection from inside."""

import socket
import ssl
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler

from vetrepo.sandbox.command import MIB
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError, notice
from vetrepo.sandbox.gate.policy import origin_of

Handler = Callable[[Ask], Answer]
Tunnel = Callable[[str, Ledger], ssl.SSLContext]  # raises RefusedError

_MAX_BODY_BYTES = MIB  # of what git asks for in a fetch
# Nothing that names the user, such as a cookie, goes in.
_PASSED_IN = (
    *("content-type", "content-length", "content-encoding", "content-range", "content-disposition"),
    *("accept-ranges", "cache-control", "etag", "last-modified", "location", "retry-after", "vary"),
)


class Conversation(BaseHTTPRequestHandler):
    """Constructing one serves the connection until it closes."""

    protocol_version = "HTTP/1.1"

    def __init__(
        self, connection: socket.socket, ledger: Ledger, handler: Handler, tunnel: Tunnel | None, base: str = ""
    ):
        self._ledger, self._handler, self._tunnel, self._base = ledger, handler, tunnel, base
        super().__init__(connection, ("", 0), None)  # type: ignore[arg-type]  # it needs no listening server

    def do_GET(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        try:
            answer = self._handler(
                Ask(self.command, self._base + self.path, headers, self._ledger, self._body(headers))
            )
        except RefusedError as refusal:
            answer = notice(refusal.status, str(refusal), refusal.retry_after)
        try:
            self._send(answer)
        finally:
            answer.close()

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET  # noqa: N815 - the handler decides

    def do_CONNECT(self) -> None:
        """The gate ends TLS itself, or it could not tell a download from an upload."""
        self.close_connection = True
        base = f"https://{self.path.removesuffix(':443')}"
        try:
            if not self._tunnel:
                raise RefusedError("this is not a proxy", 405)
            context = self._tunnel(base, self._ledger)
        except RefusedError as refusal:
            self._send(notice(refusal.status, str(refusal)))
            return
        self.wfile.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        try:
            secured = context.wrap_socket(self.connection, server_side=True)
        except ssl.SSLError as error:
            if not isinstance(error, ssl.SSLEOFError) and (origin := origin_of(base)):
                self._ledger.asked(origin.host, base)
                self._ledger.refused(origin.host, base, "the program did not accept the gate's certificate")
            return
        with secured:
            Conversation(secured, self._ledger, self._handler, None, base)

    def log_message(self, format: str, *args: object) -> None:
        """The ledger is the record."""

    def _body(self, headers: dict[str, str]) -> bytes | None:
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal() or int(length[:20]) > _MAX_BODY_BYTES:
            self.close_connection = True
            return None
        return self.rfile.read(int(length[:20]))

    def _send(self, answer: Answer) -> None:
        has_body = self.command != "HEAD" and answer.status not in (204, 304)
        chunked = has_body and "content-length" not in answer.headers
        self.send_response_only(answer.status)
        for name in _PASSED_IN:
            if name in answer.headers:
                self.send_header(name, answer.headers[name])
        if chunked:
            self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for chunk in filter(None, answer.body if has_body else ()):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk) if chunked else chunk)
        if chunked:
            self.wfile.write(b"0\r\n\r\n")
