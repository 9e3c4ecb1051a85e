"""Runs one check on one of its examples."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.inspector.examining import inspecting
from vetrepo.briefing import _history
from vetrepo.checks import Codebase, all_checks
from vetrepo.code.worker import read_file
from vetrepo.records.brief import LoggedCommit

ON_CODE = [check for check in all_checks().values() if check.is_on_code]
ON_EVIDENCE = [check for check in all_checks().values() if check.reads]


def each_example(*kinds, of=ON_CODE):
    return pytest.mark.parametrize(
        ("check", "example"),
        [
            pytest.param(check, whole(check, example), id=f"{check.folder}/{check.name}-{kind}-{number}")
            for check in of
            for kind in kinds
            for number, example in enumerate(getattr(check, kind))
        ],
    )


def whole(check, example):
    """With what it takes from the example that it is like."""
    if example.like is None and not example.edit:
        return example
    base = whole(check, check.fires[example.like or 0])
    files, documents, log = base.files, base.documents, base.log
    for old, new in example.edit.items():
        before = files, documents, log
        files, documents = ({path: text.replace(old, new) for path, text in it.items()} for it in (files, documents))
        log = tuple((message.replace(old, new), *paths) for message, *paths in log)
        assert before != (files, documents, log), f"{check.name}: no {old!r} to edit"
    own = {"files": files | example.files, "documents": documents | example.documents, "log": example.log or log}
    return example.model_copy(update=own)


def _read_here(requests, jobs, receive):
    """Starting a worker for each of some hundred projects would take most of the time."""
    for position, request in enumerate(requests):
        receive(position, read_file(*request))


@contextmanager
def codebase(folder, example):
    commits = [
        LoggedCommit(hash=f"c0ffee{day}", date=f"2024-01-{day:02}", message=message, files_changed=paths)
        for day, (message, *paths) in enumerate(example.log, 1)
    ]
    with patch("vetrepo.code.index.read_all", _read_here), inspecting(folder, example.files) as inspection:
        inspection.given_history = _history(commits)
        inspection.documents = example.documents
        yield Codebase(inspection)
