"""Answers that are kept on disk, so that the next assessment need not ask again."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from vetrepo.records.record import Record
from vetrepo.store.atomic import write_whole

R = TypeVar("R", bound=Record)

DAY = 86_400


def kept(folder: Path, key: str, kind: type[R], ask: Callable[[], R], *, seconds: float = DAY) -> R:
    path = folder / f"{hashlib.sha256(ascii(key).encode()).hexdigest()[:32]}.json"
    with suppress(OSError, ValueError):
        if time.time() - path.stat().st_mtime < seconds:
            return kind.model_validate_json(path.read_bytes())
    answer = ask()
    with suppress(OSError, ValueError):
        write_whole(path, answer.model_dump_json())
    return answer
