"""A brief from end to end: target → snapshot → evidence → findings → one track's four sections."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from types import MappingProxyType

from vetrepo import checks
from vetrepo.code import language_of
from vetrepo.errors import InputError
from vetrepo.inspector import Inspection, Orders, inspect
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.llm import Chat
from vetrepo.masking import Mask
from vetrepo.model_session import open_chat
from vetrepo.narrate.briefs import briefs
from vetrepo.narrate.briefs.by_model import deepen
from vetrepo.polygraph.account.project import ProjectCode
from vetrepo.records.brief import Brief, LoggedCommit, Track
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.source import Change, Commit, History
from vetrepo.settings import read_settings
from vetrepo.source import open_target
from vetrepo.text import counted

_UNDATED = datetime(1970, 1, 1, tzinfo=UTC)
_MOST_FILES = 80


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
    with Mask().errors(), open_target(target, ref=ref, settings=settings, progress=progress) as snapshot:
        if history is not None:
            snapshot.tracking = None
        chat = open_chat(model, snapshot, settings, progress)
        orders = Orders(run=run, quick=True)
        inspection = Inspection(snapshot, settings, orders, progress, given_history=history, documents=documents)
        evidence, _ = inspect(inspection)
        draft = briefs(evidence, checks.find(evidence))[chosen]
        return masker(inspection)(_deepened(chat, draft, inspection) if chat else draft)


def _deepened(chat: Chat, draft: Brief, inspection: Inspection) -> Brief:
    project = ProjectCode(inspection.index.functions, inspection.snapshot.read_text)
    result = deepen(chat, draft, _files_for_a_model(draft, inspection), project)
    struck = f", and {result.struck} that the code did not bear out were dropped" if result.struck else ""
    for note in chat.use().notes or (f"The model added {counted(result.kept, 'point')}{struck}.",):
        inspection.progress(Update(note, lasting=True))
    return result.brief


def _files_for_a_model(draft: Brief, inspection: Inspection) -> dict[str, str]:
    """Code and prose, the most cited first. Never configuration, nor a file with a note to automated reviewers."""
    snapshot = inspection.snapshot
    cited = Counter(each.ref.partition(":")[0] for section in draft.sections.values() for each in section.evidence)
    flagged = facts_in(inspection.evidence, RedFlagFacts)
    planted = {note.location.path for _, facts in flagged for note in facts.reviewer_notes}
    paths = [
        file.path
        for file in snapshot.files
        if (file.role is Role.PRODUCT and language_of(file.path)) or (file.role is Role.DOCS and cited[file.path])
    ]
    chosen = sorted({*paths, *inspection.documents} - planted, key=lambda path: (-cited[path], path))[:_MOST_FILES]
    return {path: snapshot.read_text(path) or inspection.documents.get(path, "") for path in chosen}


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
