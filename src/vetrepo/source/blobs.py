"""The contents that files once had."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from vetrepo.errors import UnavailableError
from vetrepo.source import limits

if TYPE_CHECKING:
    from vetrepo.source.repository import Repository

_LARGEST = limits.MIB
_MOST_BYTES = 64 * limits.MIB


def read_blobs(repository: "Repository", ids: Iterable[str]) -> dict[str, bytes]:
    """Those that are missing or too large are left out. Git's own diffs would stop at the first that is missing."""
    found: dict[str, bytes] = {}
    if not (feed := "".join(f"{each}\n" for each in dict.fromkeys(ids)).encode()):
        return found
    with suppress(UnavailableError):
        wanted, room = [], _MOST_BYTES
        for blob, kind, *size in map(bytes.split, repository.run("cat-file", "--batch-check", feed=feed).splitlines()):
            if kind == b"blob" and int(size[0]) <= min(_LARGEST, room):
                wanted.append(blob + b"\n")
                room -= int(size[0])
        with repository.stream("cat-file", "--batch", "--buffer", feed=b"".join(wanted)) as output:
            while len(header := output.readline().split()) == 3:
                found[header[0].decode()] = output.read(int(header[2]) + 1)[:-1]
    return found
