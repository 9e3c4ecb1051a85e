"""Rank a target's functions by risk. It reads the code and runs none of it."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace

from vetrepo.code import index_code, language_of
from vetrepo.errors import InputError
from vetrepo.records.code import CodeIndex, Function, Skipped
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, silent
from vetrepo.settings import Settings, read_settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.roles import is_code

EXPLAINED = 10  # functions, unless `top` says

_MAY_HOLD_A_SECRET = re.compile(r"""\(["'].*[\d@=]""")


def scan(
    target: str | os.PathLike[str],
    *,
    ref: str | None = None,
    top: int | None = None,
    jobs: int | None = None,
    deep: bool = False,
    explain: bool = False,
    model: str | None = None,
    progress: Progress = silent,
) -> CodeIndex:
    """Measure every function in a folder, source file, archive or git URL. Raises `InputError`.

    `top` keeps only the riskiest functions; the figures for files and for the project still cover everything. `jobs` is
    the number of worker processes, one per core by default. `deep` adds duplication, imports and import cycles.
    `explain` adds a paragraph on each of the riskiest product functions, by `model` if one is named.
    """
    index = rank(target, ref, top, jobs, deep, explain, model, progress)
    return replace(index, functions=index.functions[:top])


def rank(
    target: str | os.PathLike[str],
    ref: str | None,
    top: int | None,
    jobs: int | None,
    deep: bool,
    explain: bool,
    model: str | None,
    progress: Progress,
) -> CodeIndex:
    """As `scan`, but with every function, for a report that counts those which it does not list."""
    require_positive("--top", top)
    require_positive("--jobs", jobs)
    settings = read_settings()
    with open_target(target, ref=ref, settings=settings, progress=progress) as snapshot:
        unread = _unread(snapshot)
        files = [file for file in snapshot.files if file.path not in unread]
        index = index_code(snapshot.root, files, jobs=jobs, deep=deep)
        index = replace(index, functions=with_masked_names(index.functions))
        if explain or model is not None:
            index = _explained(index, top or EXPLAINED, model, snapshot, settings, progress)
    skipped = [*index.skipped, *(Skipped(path, reason) for path, reason in unread.items())]
    return replace(index, skipped=tuple(sorted(skipped, key=lambda each: each.path)))


def with_masked_names(functions: Iterable[Function]) -> tuple[Function, ...]:
    """A callback is named for the string before it, which may be a database's address: `connect('…') callback`."""
    return tuple(_masked(each) if _MAY_HOLD_A_SECRET.search(each.qualified_name) else each for each in functions)


def _masked(function: Function) -> Function:
    from vetrepo.masking import Mask

    name, qualified_name = Mask()((function.name, function.qualified_name))
    return replace(function, name=name, qualified_name=qualified_name)


def require_positive(option: str, value: int | None) -> None:
    if value is not None and value < 1:
        raise InputError(f"{option} is {value}. Make it 1 or more, or leave it out.")


def _explained(
    index: CodeIndex, top: int, model: str | None, snapshot: Snapshot, settings: Settings, progress: Progress
) -> CodeIndex:
    from vetrepo import narrate
    from vetrepo.model_session import open_chat

    chat = open_chat(model, snapshot, settings, progress)
    riskiest = sorted(index.functions, key=lambda function: function.role is not Role.PRODUCT)[:top]
    told = narrate.explanations(chat, riskiest, index.functions, snapshot, settings, progress)
    index = replace(index, explanations=told)
    return replace(index, model=chat.use(), model_calls=tuple(chat.calls)) if chat else index


def _unread(snapshot: Snapshot) -> dict[str, str]:
    """Code, and folders that may hold some, that never reach the index; with the reason."""
    foreign = (file.path for file in snapshot.files if not language_of(file.path) and is_code(file.path))
    return dict.fromkeys(foreign, "a language that vetrepo does not read") | {
        omission.path: omission.reason
        for omission in snapshot.omitted
        if is_code(omission.path) or os.path.isdir(snapshot.root / omission.path)  # noqa: PTH112 - never raises
    }
