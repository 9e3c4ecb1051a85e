"""A case on disk, away from its pack, with the model that is to read it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import BaseModel

from vetrepo.errors import InputError, UnavailableError
from vetrepo.evaluation.cases.pack import Case
from vetrepo.llm import Chat, Question
from vetrepo.model_session import open_chat
from vetrepo.records.progress import Progress
from vetrepo.records.source import Origin
from vetrepo.settings import Settings
from vetrepo.source import Snapshot
from vetrepo.source.folders import open_folder
from vetrepo.source.scratch import Scratch

Answer = TypeVar("Answer", bound=BaseModel)

_WITH_A_SLASH = re.compile(r"^(openai|anthropic|gemini|ollama)(?:_chat)?/")  # as scripts written for LiteLLM have it


@contextmanager
def copy_of(case: Case) -> Iterator[Snapshot]:
    """In place, the hints would lie one folder up, and the history of any repository around the pack would count."""
    with Scratch() as scratch:
        root = scratch.folder() / case.id
        for path, content in case.files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)
        yield open_folder(root, None, case.id, Origin("folder", str(root)), scratch)


def model_name(given: str) -> str:
    return _WITH_A_SLASH.sub(r"\1:", given.strip())


def chat_with(model: str, snapshot: Snapshot, settings: Settings, progress: Progress) -> Chat:
    """Raises `InputError`."""
    if chat := open_chat(model_name(model), snapshot, settings, progress):
        return chat
    raise InputError("`none` is no model. Name one; or for a contestant that needs none, give --model vetrepo.")


def answers_to(questions: list[Question[Answer]], chat: Chat) -> list[Answer]:
    """Raises `UnavailableError` unless each is answered."""
    answers = [answer for answer in chat.ask_all(questions) if answer is not None]
    if len(answers) < len(questions):
        raise UnavailableError(" ".join(chat.use().notes))
    return answers
