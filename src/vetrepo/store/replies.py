"""A cache of a model's replies, so that asking the same again costs no request."""

import hashlib
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from vetrepo.records.record import Record
from vetrepo.settings import Settings
from vetrepo.store.atomic import write_whole

_KEPT_FOR = timedelta(days=30)  # after that, the same name may stand for another model


class Reply(Record):
    text: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


def recall_reply(settings: Settings, request: Sequence[object]) -> Reply | None:
    """`request` is all that the reply depends on."""
    path = _path(settings, request)
    with suppress(OSError, ValueError):
        if time.time() - path.stat().st_mtime < _KEPT_FOR.total_seconds():
            return Reply.model_validate_json(path.read_bytes())
    return None


def remember_reply(settings: Settings, request: Sequence[object], reply: Reply) -> None:
    path = _path(settings, request)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # replies describe code that may be confidential
        write_whole(path, reply.model_dump_json())


def _path(settings: Settings, request: Sequence[object]) -> Path:
    return settings.cache_dir / "replies" / f"{hashlib.sha256(ascii(request).encode()).hexdigest()}.json"
