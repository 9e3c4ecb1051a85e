"""Bring a model to a target: the user's key and never the target's, and none of the target's secrets in a prompt."""

from functools import partial
from pathlib import Path

from vetrepo.inspector import Inspection, Orders
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.llm import Chat, choose_endpoint, providers_with_keys, read_variables
from vetrepo.masking import Mask
from vetrepo.records.progress import Progress, Update
from vetrepo.settings import Network, Settings
from vetrepo.source import Snapshot
from vetrepo.source.discovery import repository_around

_MARKS_OF_A_PROJECT = (
    "pyproject.toml setup.py requirements*.txt Pipfile manage.py package.json go.mod Cargo.toml pom.xml build.gradle* "
    "Gemfile composer.json *.sln Dockerfile *compose.y*ml README*"
).split()


def open_chat(model: str | None, snapshot: Snapshot, settings: Settings, progress: Progress) -> Chat | None:
    """With the model that the user named, if any. Nothing is sent yet. Raises `InputError`."""
    variables = read_variables(partial(_may_be_the_targets, snapshot))
    if endpoint := choose_endpoint(model, variables, settings):
        return Chat(endpoint, settings, mask_for(snapshot, settings), progress)
    unasked = model is None and "VETREPO_MODEL" not in variables.values and settings.network is not Network.NONE
    if unasked and (keys := providers_with_keys(variables.values)):
        flags = " or ".join(f"--model {name}" for name in keys)
        hint = f"Found {' and '.join(keys.values())}, and sent nothing. For a model's view as well, add {flags}"
        progress(Update(hint, lasting=True))
    return None


def mask_for(snapshot: Snapshot, settings: Settings) -> Mask:
    return masker(Inspection(snapshot, settings, Orders()))


def _may_be_the_targets(snapshot: Snapshot, folder: Path, text: str) -> bool:
    """Whether the `.env` in a folder, which holds this text, could have come with the target."""
    copies = (file.path for file in snapshot.files if file.path.rpartition("/")[2] == ".env")
    if any(snapshot.read_text(path) == text for path in copies):  # as in a clone of a target that is given by its URL
        return True
    target, folder = Path(snapshot.origin.location), folder.resolve()
    if snapshot.origin.kind == "archive" or not target.is_absolute():
        return False
    if folder.is_relative_to(target if target.is_dir() else target.parent):
        return True
    if (repository := repository_around(target)) and repository.work_tree:
        return folder.is_relative_to(repository.work_tree)
    # With no repository to say where the project begins, the target may be only a part of it.
    return target.is_relative_to(folder) and any(any(folder.glob(mark)) for mark in _MARKS_OF_A_PROJECT)
