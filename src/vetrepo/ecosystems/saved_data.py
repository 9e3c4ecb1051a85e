"""An application's data as its start left it. Its tests may empty the same databases, or drop their tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import SCRATCH

_SAVED = f"{SCRATCH}/saved-data"
_SQLITE_FILES = (
    r'find "$PWD" /tmp -maxdepth 4 \( -name node_modules -o -name .git \) -prune -o -type f'
    r" \( -name '*.db' -o -name '*.db-*' -o -name '*.sqlite' -o -name '*.sqlite[3-]*' \) -print0"
)
_SAVE = f"rm -rf {_SAVED}; mkdir {_SAVED}; {_SQLITE_FILES} | xargs -0 -r cp -a --parents -t {_SAVED}; "
_RESTORE = (
    f"{_SQLITE_FILES} | xargs -0 -r rm -f; cd {_SAVED} && find . -type f -print0 | xargs -0 -r cp -p --parents -t /"
)


def sqlite_files(bench: Workbench) -> list[str]:
    return [it for it in bench.ask(_SQLITE_FILES).split("\0") if it and not it.endswith(("-wal", "-shm", "-journal"))]


def save(bench: Workbench) -> None:
    with _stopped(bench):
        bench.ask(_SAVE + f"cd {SCRATCH}; rm -rf databases.saved; cp -a databases databases.saved", 120)


def restore(bench: Workbench) -> None:
    """Raises `UnavailableError`."""
    with _stopped(bench):
        bench.ask(f"{_RESTORE}; cd {SCRATCH}; rm -rf databases; mv databases.saved databases", 120)


@contextmanager
def _stopped(bench: Workbench) -> Iterator[None]:
    for server in bench.databases:
        server.stop()
    yield
    for server in bench.databases:
        server.start()
