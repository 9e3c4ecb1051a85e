"""The mask that knows a target's own secrets."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from weakref import WeakKeyDictionary

from dotenv.parser import parse_stream

from vetrepo.inspector.find_red_flags.secrets import find_secrets
from vetrepo.inspector.find_red_flags.secrets.sightings import is_env_file
from vetrepo.inspector.inspection import Inspection
from vetrepo.masking import Mask
from vetrepo.masking.values import looks_generated
from vetrepo.records.files import Role
from vetrepo.source import Snapshot

_LARGEST_ENV_FILE = 100_000
_SETTINGS_BYTES = 300_000
_SECRET_NAME = re.compile(r"secret|pass|pwd|token|key|salt|credential|dsn", re.IGNORECASE)
_MASKS: WeakKeyDictionary[Snapshot, Mask] = WeakKeyDictionary()


def masker(inspection: Inspection) -> Mask:
    """It knows every secret that was found, red flag or not, and the credentials in the target's settings.

    A snapshot has one, so what it learns from a log is kept out of the prompts too.
    """
    snapshot = inspection.snapshot
    if snapshot not in _MASKS:
        values = list(_env_values(snapshot))
        with suppress(Exception):  # `find_red_flags` fails in the same way, and reports it
            values += (value for found in find_secrets(snapshot).values.values() for value in found)
        _MASKS[snapshot] = Mask(values, [snapshot.origin.location, *(file.path for file in snapshot.files)])
        _MASKS[snapshot].learn(_settings(snapshot))
    return _MASKS[snapshot]


def _settings(snapshot: Snapshot) -> Iterator[str]:
    """The smallest first, since data is kept in the same formats."""
    room = _SETTINGS_BYTES
    for file in sorted(snapshot.files, key=lambda file: file.size):
        if file.role is Role.CONFIG and (room := room - file.size) > 0:
            yield snapshot.read_text(file.path)


def _env_values(snapshot: Snapshot) -> Iterator[str]:
    """Not the plain settings, such as a port or `production`, without which a log cannot be understood."""
    for file in snapshot.files:
        if is_env_file(file.path) and file.size <= _LARGEST_ENV_FILE:
            for binding in parse_stream(io.StringIO(snapshot.read_text(file.path))):
                value = binding.value or ""
                if "://" in value:
                    yield from (
                        part for part in re.split(r"[/:@?&=]", value) if "." not in part and looks_generated(part)
                    )
                elif _SECRET_NAME.search(binding.key or "") or "@" in value or looks_generated(value):
                    yield from filter(None, value.splitlines())
