"""Rank a target's functions by risk. It reads the code and runs none of it."""

import os
from dataclasses import replace

from vetrepo.code import index_code, language_of
from vetrepo.errors import InputError
from vetrepo.records.code import CodeIndex, Skipped
from vetrepo.records.progress import Progress, silent
from vetrepo.settings import read_settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.roles import is_code


def scan(
    target: str | os.PathLike[str],
    *,
    ref: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
    deep: bool = False,
    progress: Progress = silent,
) -> CodeIndex:
    """Measure every function in a folder, source file, archive or git URL. Raises `InputError`.

    `top` keeps only the riskiest functions; the figures for files and for the project still cover everything. `jobs` is
    the number of worker processes, one per core by default. `deep` adds duplication, imports and import cycles.
    """
    require_positive("top", top)
    require_positive("jobs", jobs)
    with open_target(target, ref=ref, settings=read_settings(), progress=progress) as snapshot:
        unread = _unread(snapshot)
        files = [file for file in snapshot.files if file.path not in unread]
        index = index_code(snapshot.root, files, jobs=jobs, deep=deep)
    skipped = [*index.skipped, *(Skipped(path, reason) for path, reason in unread.items())]
    return replace(index, functions=index.functions[:top], skipped=tuple(sorted(skipped, key=lambda each: each.path)))


def require_positive(option: str, value: int | None) -> None:
    if value is not None and value < 1:
        raise InputError(f"{option} is {value}. Make it 1 or more, or leave it out.")


def _unread(snapshot: Snapshot) -> dict[str, str]:
    """Code, and folders that may hold some, that never reach the index; with the reason."""
    foreign = (file.path for file in snapshot.files if not language_of(file.path) and is_code(file.path))
    return dict.fromkeys(foreign, "a language that vetrepo does not read") | {
        omission.path: omission.reason
        for omission in snapshot.omitted
        if is_code(omission.path) or os.path.isdir(snapshot.root / omission.path)  # noqa: PTH112 - never raises
    }
