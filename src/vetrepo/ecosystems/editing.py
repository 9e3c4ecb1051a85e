"""Change files in the sandbox's copy for the length of one run."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from vetrepo.sandbox import Session


@contextmanager
def edited(session: Session, edits: Mapping[str, bytes]) -> Iterator[None]:
    originals = {path: original for path in edits if (original := session.get(path)) is not None}
    for path, original in originals.items():
        session.put(path, edits[path], executable=original.startswith(b"#!"))
    try:
        yield
    finally:
        for path, original in originals.items():
            session.put(path, original, executable=original.startswith(b"#!"))
