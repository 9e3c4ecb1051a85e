"""Keep a target's secrets out of everything that vetrepo writes."""

import io
import re
from collections.abc import Callable, Iterator

from dotenv.parser import parse_stream

from vetrepo.inspector.find_red_flags.secrets import find_secrets
from vetrepo.inspector.find_red_flags.secrets.sightings import is_env_file
from vetrepo.inspector.find_red_flags.secrets.values import is_placeholder, looks_generated
from vetrepo.inspector.inspection import Inspection
from vetrepo.source import Snapshot

MASK = "[masked]"

_SHORTEST = 6
_HEAD = 12  # a quote may be cut within a secret; this much of it is enough to know it by
_LARGEST_ENV_FILE = 100_000
_SECRET_NAME = re.compile(r"secret|pass|pwd|token|key|salt|credential|dsn", re.IGNORECASE)
_COULD_BE_OURS = re.compile(r"[a-z_ -]+|[A-Z][a-z]+|[\d.:-]+|[a-z_]+:[a-z]+(?::.*)?")  # `failed`, a date, an id
_URL_PASSWORD = re.compile(r"(://[^\s:/@\"']{0,80}:)([^\s/\"']{1,120})(?=@[\w\[])")
_ASSIGNED = re.compile(r"""((?:secret|pass|pwd|token|key)\w{0,30}["']?\]? ?[=:] ?["']?)([^\s"',;]{1,300})""", re.I)


def masker(inspection: Inspection) -> Callable[[str], str]:
    """Masks every secret that was found, red flag or not, the values in the target's `.env` files, and URL passwords.

    A value that is a plain word, a date or a path is masked only where it is given as a credential. Otherwise
    `PASSWORD=failed` would let a target blot out the evidence against it.
    """
    snapshot = inspection.snapshot
    found = {value for values in find_secrets(snapshot).values.values() for value in values}
    values = found | set(_env_values(snapshot))
    paths = "\n".join(file.path for file in snapshot.files)
    distinctive = sorted((value for value in values if _is_distinctive(value, paths)), key=lambda v: (-len(v), v))
    heads = {value[:_HEAD]: value for value in distinctive if looks_generated(value)}

    def mask(text: str) -> str:
        if len(text) < _SHORTEST:
            return text
        for value in distinctive:
            text = text.replace(value, MASK)
        for head, value in heads.items():
            if head in text:
                text = re.sub(re.escape(head) + _any_beginning_of(value[_HEAD:]), MASK, text)
        if values:
            text = _ASSIGNED.sub(lambda match: match[1] + MASK if match[2] in values else match[0], text)
        return _URL_PASSWORD.sub(lambda match: match[1] + MASK if _hides(match[2], values) else match[0], text)

    return mask


def _any_beginning_of(text: str) -> str:
    return "".join(f"{re.escape(character)}?+" for character in text)


def _hides(password: str, values: set[str]) -> bool:
    """A stock password stays, so that a recipe that starts a local database can be run as it stands."""
    return password in values or not is_placeholder(password)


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


def _is_distinctive(value: str, paths: str) -> bool:
    if len(value) < _SHORTEST or value in MASK or value in paths:
        return False
    is_random_letters = value.replace(" ", "").isalpha() and len(value) >= 16
    return is_random_letters or not _COULD_BE_OURS.fullmatch(value)
