"""A brief from end to end: target → snapshot → evidence → findings → one track's four sections."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from types import MappingProxyType

from vetrepo import rules
from vetrepo.errors import InputError
from vetrepo.inspector import Inspection, Orders, inspect
from vetrepo.narrate.briefs import briefs
from vetrepo.records.brief import Brief, LoggedCommit, Track
from vetrepo.records.progress import Progress, silent
from vetrepo.records.source import Change, Commit, History
from vetrepo.settings import read_settings
from vetrepo.source import open_target

_UNDATED = datetime(1970, 1, 1, tzinfo=UTC)


def brief(
    target: str | os.PathLike[str],
    track: str,
    *,
    run: bool = True,
    model: str | None = None,
    commits: Sequence[LoggedCommit | Mapping[str, object]] | None = None,
    documents: Mapping[str, str] = MappingProxyType({}),
    ref: str | None = None,
    network: str | None = None,
    progress: Progress = silent,
) -> Brief:
    """Write the `diagnose`, `intent` or `plan` brief. Raises `InputError` if the target or an argument cannot be used.

    `commits`, even if empty, stand in for git: the target is then a whole project, whatever repository it lies in.
    `documents` are texts that belong to it and lie elsewhere, by name: `issues.md`, `changelog.md`, `docs/design.md`.
    """
    chosen, settings = _track(track), read_settings(network)
    history = None if commits is None else _history([LoggedCommit.model_validate(each) for each in commits])
    with open_target(target, ref=ref, settings=settings, progress=progress) as snapshot:
        if history is not None:
            snapshot.tracking = None
        orders = Orders(run=run, quick=True)
        inspection = Inspection(snapshot, settings, orders, progress, given_history=history, documents=documents)
        evidence, _ = inspect(inspection)
        return briefs(evidence, rules.find(evidence))[chosen]


def _track(name: str) -> Track:
    try:
        return Track(name.lower())
    except ValueError:
        raise InputError(f"There is no {name!r} brief. Give one of {', '.join(Track)}.") from None


def _history(logged: Sequence[LoggedCommit]) -> History:
    """A log holds no contents, so a commit's own hash stands for what it left in each file."""
    contents: dict[str, str] = {}
    commits = []
    for each in sorted(logged, key=_date):
        paths = [path.removeprefix("./").removeprefix("repo/") for path in each.files_changed]
        changes = tuple(Change(path, contents.get(path), each.hash) for path in paths)
        contents.update(dict.fromkeys(paths, each.hash))
        commits.append(Commit(each.hash, each.author, "", _date(each), each.message.strip(), False, False, changes))
    return History(tuple(reversed(commits)), shallow=False)


def _date(commit: LoggedCommit) -> datetime:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(commit.date.strip())
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return _UNDATED
