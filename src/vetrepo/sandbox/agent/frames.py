"""The wire format between host and agent: two lengths, a JSON header, a body of raw bytes, and a line feed.

Podman holds back a last byte that could begin its keys for detaching. The line feed never does.
"""

import json
import struct
from collections.abc import Callable
from typing import Any

Header = dict[str, Any]

_LENGTHS = struct.Struct("!IQ")
_MAX_HEADER_BYTES = 16 << 20


def encode(header: Header, body: bytes = b"") -> bytes:
    text = json.dumps(header).encode()
    return _LENGTHS.pack(len(text), len(body)) + text + body + b"\n"


def read(source: Callable[[int], bytes], body_limit: Callable[[Header], float]) -> tuple[Header, bytes]:
    """One frame from `source`. Raises `EOFError` when the other side has gone, and `ValueError` on nonsense."""
    header_size, body_size = _LENGTHS.unpack(_exactly(source, _LENGTHS.size))
    if header_size > _MAX_HEADER_BYTES:
        raise ValueError("the header is too large")
    header = json.loads(_exactly(source, header_size))
    if not isinstance(header, dict) or body_size > body_limit(header):
        raise ValueError("the frame was not asked for")
    body = _exactly(source, body_size)
    if _exactly(source, 1) != b"\n":
        raise ValueError("the frame does not end")
    return header, body


def _exactly(source: Callable[[int], bytes], size: int) -> bytes:
    parts = []
    while size:
        if not (part := source(min(size, 1 << 20))):
            raise EOFError
        parts.append(part)
        size -= len(part)
    return b"".join(parts)
