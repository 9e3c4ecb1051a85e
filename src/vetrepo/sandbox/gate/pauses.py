"""Hosts that have asked, with `Retry-After`, to be left alone. Limits go by address, so all runs share the note."""

import hashlib
import math
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from pathlib import Path

from vetrepo.sandbox.gate.policy import Origin

_LONGEST_SECONDS = 3600  # one request an hour does no harm, and finds out if a block was lifted


class Pauses:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def begin(self, origin: Origin, retry_after: str) -> None:
        """The header's value is seconds or a date."""
        with suppress(ValueError, OSError):
            now = time.time()
            end = (
                now + float(retry_after) if retry_after.isdecimal() else parsedate_to_datetime(retry_after).timestamp()
            )
            self._folder.mkdir(parents=True, exist_ok=True)
            self._note(origin).write_text(str(min(end, now + _LONGEST_SECONDS)), "ascii")

    def seconds_left(self, origin: Origin) -> int:
        try:
            return max(0, math.ceil(float(self._note(origin).read_text("ascii")) - time.time()))
        except (ValueError, OSError):
            return 0

    def _note(self, origin: Origin) -> Path:
        return self._folder / hashlib.sha256(f"{origin.host}:{origin.port}".encode()).hexdigest()[:32]
