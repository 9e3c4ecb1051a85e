"""Answers that are kept on disk, so that the next assessment need not ask again."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from vetrepo.errors import UnavailableError
from vetrepo.records.record import Record
from vetrepo.store.atomic import write_whole

R = TypeVar("R", bound=Record)

DAY = 86_400


def kept(
    folder: Path,
    key: str,
    kind: type[R],
    ask: Callable[[], R],
    *,
    seconds: float = DAY,
    holds: Callable[[R], bool] = lambda answer: True,
) -> R:
    """An answer that is out of date is asked for again, and still serves if no new one comes."""
    path = folder / f"{hashlib.sha256(ascii(key).encode()).hexdigest()[:32]}.json"
    old = None
    with suppress(OSError, ValueError):
        old = kind.model_validate_json(path.read_bytes())
        if time.time() - path.stat().st_mtime < seconds and holds(old):
            return old
    try:
        answer = ask()
    except UnavailableError:
        if old is None:
            raise
        return old
    with suppress(OSError, ValueError):
        write_whole(path, answer.model_dump_json())
    return answer
