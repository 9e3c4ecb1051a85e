"""Where keys come from: the environment, and the user's own `.env` files."""

import io
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv.parser import parse_stream

from vetrepo.llm.providers import PROVIDERS
from vetrepo.text import decode

_LARGEST_FILE = 1_000_000
_KEYS = frozenset(name for provider in PROVIDERS for name in provider.key_variables)


@dataclass(frozen=True)
class Variables:
    values: Mapping[str, str] = field(repr=False)
    own_file: Path
    """Where to tell the user to put a key."""
    passed_over: bool = False
    """The working folder has a `.env`, and it may be the target's."""
    unheeded: frozenset[str] = frozenset()
    """What the working folder's `.env` sets beyond keys, and nothing else does."""


def read_variables(may_be_the_targets: Callable[[Path, str], bool]) -> Variables:
    """The environment wins over the working folder's `.env`, and that over the one in the user's settings folder.

    The working folder gives only keys. Whoever wrote its `.env` must not be able to choose a model, or an address to
    which the user's key and the target's code would go.
    """
    own_file, nearby_file = platformdirs.user_config_path("vetrepo", appauthor=False) / ".env", Path(".env")
    nearby_text = _text_of(nearby_file)
    passed_over = bool(nearby_text) and may_be_the_targets(Path.cwd(), nearby_text)
    nearby = {} if passed_over else _parsed(nearby_text)
    values = {
        **_parsed(_text_of(own_file)),
        **{name: value for name, value in nearby.items() if name in _KEYS},
        **{name: value.strip() for name, value in os.environ.items() if value.strip()},
    }
    return Variables(values, own_file, passed_over, frozenset(nearby.keys() - values.keys()))


def _text_of(path: Path) -> str:
    """`.env` is often a virtual environment's folder, and a pipe of that name would never end."""
    if not os.path.isfile(path):  # noqa: PTH113 - never raises
        return ""
    try:
        with path.open("rb") as file:
            return decode(file.read(_LARGEST_FILE))
    except OSError:
        return ""


def _parsed(text: str) -> dict[str, str]:
    return {it.key: it.value.strip() for it in parse_stream(io.StringIO(text)) if it.key and it.value}
