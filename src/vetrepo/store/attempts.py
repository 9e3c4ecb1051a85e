"""A cache of the attempts that a sub-project needed, so that a second run goes straight to the best one."""

from contextlib import suppress
from datetime import date, timedelta
from importlib.metadata import version
from pathlib import Path

from vetrepo.records.record import Record
from vetrepo.records.running import AttemptSummary
from vetrepo.settings import Settings
from vetrepo.store.atomic import write_whole

_KEPT_FOR = timedelta(days=7)  # after that, new releases may have changed what works today


class PastAttempts(Record):
    attempts: tuple[AttemptSummary, ...]
    best: int


def recall_attempts(settings: Settings, fingerprint: str) -> PastAttempts | None:
    with suppress(OSError, ValueError, IndexError):
        past = PastAttempts.model_validate_json(_path(settings, fingerprint).read_bytes())
        if date.today() - past.attempts[past.best].day < _KEPT_FOR:
            return past
    return None


def remember_attempts(settings: Settings, fingerprint: str, past: PastAttempts) -> None:
    with suppress(OSError):
        write_whole(_path(settings, fingerprint), past.model_dump_json())


def _path(settings: Settings, fingerprint: str) -> Path:
    return settings.cache_dir / "climbs" / version("vetrepo") / f"{fingerprint}.json"
