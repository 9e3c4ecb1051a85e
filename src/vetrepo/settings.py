"""What the user asked for, from flags and the environment, read once. A target's files never reach this module."""

import os
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from vetrepo.errors import InputError

# What lies in the cache gets deleted, and the folder that the user names may hold `downloads` or `models` of their own.
_CACHE = "vetrepo-cache"


class Network(StrEnum):
    PUBLIC = "public"  # registries, and what installs commonly download
    REGISTRIES = "registries"
    NONE = "none"


class BackendName(StrEnum):
    BUBBLEWRAP = "bubblewrap"
    CONTAINER = "container"


@dataclass(frozen=True)
class Settings:
    network: Network
    allowed_hosts: tuple[str, ...]
    cache_dir: Path
    data_dir: Path
    memory_gib: float = 8  # the most that a target's code may use, as is `disk_gib`
    disk_gib: float = 16
    cache_gib: float = 20
    osv_url: str = "https://api.osv.dev"
    osv_dir: Path | None = None  # downloaded advisories, read in place of asking `osv_url`
    backend: BackendName | None = None  # None for the first that works
    engine: tuple[str, ...] = ()  # the command of Docker or Podman, with its options
    image: str | None = None


def read_settings(network: str | None = None, allowed_hosts: Iterable[str] = ()) -> Settings:
    """An argument wins over its variable, and the variable over the default."""
    import platformdirs

    cache = _folder("VETREPO_CACHE_DIR")
    return Settings(
        network=_network(network or os.environ.get("VETREPO_NETWORK") or Network.PUBLIC),
        allowed_hosts=tuple(host.strip().lower() for host in allowed_hosts),
        cache_dir=cache / _CACHE if cache else platformdirs.user_cache_path("vetrepo", appauthor=False),
        data_dir=_folder("VETREPO_DATA_DIR") or platformdirs.user_data_path("vetrepo", appauthor=False),
        memory_gib=_amount("VETREPO_MEMORY_GIB") or Settings.memory_gib,
        disk_gib=_amount("VETREPO_DISK_GIB") or Settings.disk_gib,
        cache_gib=_amount("VETREPO_CACHE_GIB") or Settings.cache_gib,
        osv_url=os.environ.get("VETREPO_OSV_URL", "").strip() or Settings.osv_url,
        osv_dir=_folder("VETREPO_OSV_DIR"),
        backend=_backend(os.environ.get("VETREPO_SANDBOX", "").strip()),
        engine=_command("VETREPO_ENGINE"),
        image=os.environ.get("VETREPO_IMAGE", "").strip() or None,
    )


def _network(name: str) -> Network:
    try:
        return Network(name.strip().lower())
    except ValueError:
        choices = ", ".join(Network)
        raise InputError(
            f"{name!r} is no network mode. Set --network or VETREPO_NETWORK to one of: {choices}."
        ) from None


def _backend(name: str) -> BackendName | None:
    if name and name.lower() not in tuple(BackendName):
        raise InputError(f"VETREPO_SANDBOX is {name!r}. Set it to {' or '.join(BackendName)}, or unset it.")
    return BackendName(name.lower()) if name else None


def _command(variable: str) -> tuple[str, ...]:
    """Words, with quotes around any that holds a space. A backslash is part of a path on Windows, not an escape."""
    words = shlex.shlex(os.environ.get(variable, ""), posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return tuple(words)
    except ValueError:
        raise InputError(f"{variable} has a quote that is not closed. Set it to a command, such as podman.") from None


def _amount(variable: str) -> float | None:
    value = os.environ.get(variable, "").strip()
    if value and not (re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", value) and float(value)):
        raise InputError(f"{variable} is {value!r}. Set it to a number of gibibytes above 0, such as 4.")
    return float(value) if value else None


def _folder(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None
