"""The folder of a batch or a comparison: its pages, and under `reports/` one saved assessment for each entry."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.records.portfolio import Entry
from vetrepo.store import assessments, owned

_ENTRY = "entry.json"


def folder_name(name: str, identity: str) -> str:
    """Readable, safe on every file system, and the same on every run."""
    slug = re.sub(r"[^A-Za-z0-9_]+", "-", name)[:40].strip("-") or "target"
    return f"{slug}-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:10]}"


def recall(folder: Path, fingerprint: str) -> Entry | None:
    """The entry of an earlier run, if it is whole and was made from the same files on the same terms."""
    with suppress(OSError, ValueError):
        entry = Entry.model_validate_json((folder / _ENTRY).read_bytes())
        if entry.fingerprint == fingerprint and all(
            (folder / it).exists() for it in ("assessment.json", "report.html")
        ):
            return entry
    return None


def require_ours(out: Path, report: str) -> None:
    """That nothing of the user's is in the way of an entry's report, nor a link on the way to it."""
    owned.require_folder(out, report)
    assessments.require_ours(out / report)
    owned.require_ours(out / report, _ENTRY, "your-tests.log")


def forget(folder: Path) -> None:
    owned.remove(folder, _ENTRY)


def keep(folder: Path, entry: Entry, files: Mapping[str, str]) -> None:
    """The entry goes last, so a run that is killed at any point leaves it either done or to be done."""
    if strays := [name for name in files if not (folder / name).resolve().is_relative_to(folder.resolve())]:
        raise InputError(f"A worker sent a file that lies outside its report: {strays[0]!r}. Check the cluster.")
    forget(folder)
    assessments.save(folder, files)
    owned.write(folder, {_ENTRY: entry.model_dump_json(indent=2)})
