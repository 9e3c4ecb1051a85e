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


class Climb(Record):
    attempts: tuple[AttemptSummary, ...]
    best: int


def recall_climb(settings: Settings, fingerprint: str) -> Climb | None:
    with suppress(OSError, ValueError, IndexError):
        climb = Climb.model_validate_json(_path(settings, fingerprint).read_bytes())
        if date.today() - climb.attempts[climb.best].day < _KEPT_FOR:
            return climb
    return None


def remember_climb(settings: Settings, fingerprint: str, climb: Climb) -> None:
    with suppress(OSError):
        write_whole(_path(settings, fingerprint), climb.model_dump_json())


def _path(settings: Settings, fingerprint: str) -> Path:
    return settings.cache_dir / "climbs" / version("vetrepo") / f"{fingerprint}.json"
