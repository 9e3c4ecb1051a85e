"""The requests and answers that the gate's parts pass to each other."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from vetrepo.sandbox.command import MIB
from vetrepo.sandbox.gate.ledger import Ledger

_MAX_PAGE_BYTES = 256 * MIB
_GZIP = 31


class RefusedError(Exception):
    """The gate said no, or could not reach the host. Its message is shown inside, so it holds no credential."""

    def __init__(self, reason: str, status: int = 403, retry_after: int = 0) -> None:
        super().__init__(reason)
        self.status, self.retry_after = status, retry_after


@dataclass(frozen=True)
class Ask:
    """A request from inside. Header names are in lower case."""

    method: str
    target: str  # a path at a mirror, and a whole URL at the proxy
    headers: Mapping[str, str]
    ledger: Ledger
    body: bytes | None = b""  # None if it was too long to read


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Iterable[bytes] = ()
    close: Callable[[], None] = lambda: None
    url: str = ""  # where it came from in the end

    def read(self) -> bytes:
        """The whole body, unpacked. For index pages only: files are streamed."""
        unpacker = zlib.decompressobj(_GZIP) if self.headers.get("content-encoding") == "gzip" else None
        page = bytearray()
        try:
            for chunk in self.body:
                page += unpacker.decompress(chunk, _MAX_PAGE_BYTES) if unpacker else chunk
                if len(page) >= _MAX_PAGE_BYTES:
                    raise ValueError("the page is too large")
        except zlib.error as error:
            raise ValueError("the page is damaged") from error
        finally:
            self.close()
        return bytes(page)


def page(content_type: str, body: bytes) -> Answer:
    """An index page. Clients may keep it for a while, which makes the next attempt at an install quick."""
    headers = {"content-type": content_type, "content-length": str(len(body))}
    return Answer(200, headers | {"cache-control": "max-age=600", "vary": "accept"}, [body])


def notice(status: int, text: str, retry_after: int = 0) -> Answer:
    body = f"vetrepo: {text}\n".encode()
    headers = {"content-type": "text/plain; charset=utf-8", "content-length": str(len(body))}
    return Answer(status, headers | ({"retry-after": str(retry_after)} if retry_after else {}), [body])
