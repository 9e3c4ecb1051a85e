"""An evaluation set: repositories with reference scores, as `SET.json` lists them."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import VERSION_PATTERN

from vetrepo.errors import InputError
from vetrepo.evaluation.typed_files import fields_of, nearest, read_json, shown, word
from vetrepo.source.address import parse_address

PEOPLE, MODEL, UNSTATED = "people", "model", "unstated"

_LISTS = ("repositories", "repos", "cases", "entries", "items")
_TARGETS = ("target", "url", "path", "repo_url", "git_url", "repo", "repository", "source")
_SCORES = {
    "reference_score": None,
    "score": None,
    "reference": None,
    "expected_score": None,
    "human_score": PEOPLE,
    "expert_score": PEOPLE,
    "model_labelled_score": MODEL,
}
_LABELLERS = {"people": PEOPLE, "human": PEOPLE, "humans": PEOPLE, "model": MODEL, "model_labelled": MODEL}
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_RELEASE = re.compile(rf"([a-z0-9][\w.-]*) *== *({VERSION_PATTERN})", re.VERBOSE | re.IGNORECASE | re.ASCII)
_FILE_NAME = re.compile(r"\w[\w.+-]{0,99}")


@dataclass(frozen=True)
class Release:
    """A source release in the user's Python index."""

    name: str
    version: str
    sha256: str | None


@dataclass(frozen=True)
class Entry:
    id: str
    source: Path | Release | str  # a string is a git URL
    ref: str | None
    score: float
    category: str
    adversarial: bool
    labelled_by: str


@dataclass(frozen=True)
class EvaluationSet:
    name: str
    folder: Path
    entries: tuple[Entry, ...]


def read_set(path: Path) -> EvaluationSet:
    """Raises `InputError`, with every entry's fault."""
    document = read_json(path)
    top = fields_of(document) if isinstance(document, dict) else {_LISTS[0]: document}
    listed = _first(top, _LISTS)
    if not isinstance(listed, list) or not listed:
        raise InputError(f'{path} lists no repositories. Write {{"repositories": [{{"target": …, "score": …}}]}}.')
    folder, entries, faults = path.resolve().parent, [], []
    for number, item in enumerate(listed, 1):
        try:
            if not isinstance(item, dict):
                raise InputError("it is not an object. Put its target and its score in braces.")
            entries.append(_entry({"labelled_by": _labeller_in(top)} | fields_of(item), folder))
        except InputError as error:
            faults.append(f"Entry {number}: {error}")
    repeated = [name for name, times in Counter(entry.id.casefold() for entry in entries).items() if times > 1]
    faults += [f"The id {name} stands more than once. Give each entry an id of its own." for name in repeated]
    if faults:
        raise InputError(f"{path}: {' '.join(faults)}")
    return EvaluationSet(str(top.get("name", path.stem)), folder, tuple(entries))


def _entry(fields: Mapping[str, object], folder: Path) -> Entry:
    source, category = _source(fields, folder), str(fields.get("category", ""))
    score, implied = _score(fields)
    labeller = _labeller_in(fields) or implied
    if labeller and word(str(labeller)) not in _LABELLERS:
        raise InputError(f"labelled_by is {shown(labeller)}. Write {PEOPLE} or {MODEL}.")
    stated = fields.get("adversarial", bool(re.search(r"(?<!non_)(?<!not_)adversarial", word(category))))
    if (adversarial := _YES_OR_NO.get(str(stated).lower())) is None:
        raise InputError(f"adversarial is {shown(stated)}. Write true or false.")
    ref = _first(fields, ("ref", "commit", "tag", "branch"))
    return Entry(
        id=_id(fields, source),
        source=source,
        ref=None if ref is None else str(ref),
        score=score,
        category=category,
        adversarial=adversarial,
        labelled_by=_LABELLERS[word(str(labeller))] if labeller else UNSTATED,
    )


def _source(fields: Mapping[str, object], folder: Path) -> Path | Release | str:
    if (release := fields.get("pypi")) is not None:
        if not (pinned := _RELEASE.fullmatch(str(release).replace(" ", ""))):
            raise InputError(f"pypi is {shown(release)}. Write a name and a version, such as idna==3.10.")
        digest = str(fields.get("sha256", "")).lower()
        if digest and not re.fullmatch(r"[0-9a-f]{64}", digest):
            raise InputError("sha256 is not 64 hexadecimal digits. Copy it again, or leave it out.")
        return Release(canonicalize_name(pinned[1]), pinned[2], digest or None)
    target = _first(fields, _TARGETS)
    if not isinstance(target, str) or "\0" in target:
        raise InputError("it names no repository. Add target, with a folder, an archive or a git URL; or add pypi.")
    if target.startswith("file://") or parse_address(target):
        return target
    return folder / os.path.expanduser(target.replace("\\", "/"))  # noqa: PTH111 - never raises


def _score(fields: Mapping[str, object]) -> tuple[float, str | None]:
    """With whose label the field's name says that it is."""
    given = [name for name in _SCORES if name in fields]
    if not given:
        typed = nearest("reference_score", list(fields)) or nearest("score", list(fields))
        raise InputError(f"it has no score. {f'Rename {typed} to score' if typed else 'Add score, from 1 to 10'}.")
    if len(given) > 1:
        raise InputError(f"it has both {given[0]} and {given[1]}. Keep one.")
    value = fields[given[0]]
    if not re.fullmatch(r"(?:[0-9]|10)(?:\.[0-9]+)?", str(value)) or not 1 <= float(str(value)) <= 10:
        raise InputError(f"{given[0]} is {shown(value)}. Write a number from 1 to 10, such as 7.5.")
    return float(str(value)), _SCORES[given[0]]


def _id(fields: Mapping[str, object], source: Path | Release | str) -> str:
    """It names the entry's trajectories, so it must be safe as a file's name."""
    if (given := fields.get("id")) is not None and _FILE_NAME.fullmatch(str(given)):
        return str(given)
    if isinstance(source, Release):
        name = f"{source.name}-{source.version}"
    elif isinstance(source, Path):
        name = source.resolve().name
    else:
        address = None if source.startswith("file://") else parse_address(source)
        name = address.name if address else Path(source).name
    return re.sub(r"[^\w.+-]+", "-", str(_first(fields, ("id", "name")) or name)).strip(".+-")[:100] or "entry"


def _labeller_in(fields: Mapping[str, object]) -> object:
    return _first(fields, ("labeled_by", "labelled_by"))


def _first(fields: Mapping[str, object], names: tuple[str, ...]) -> object:
    return next((fields[name] for name in names if name in fields), None)
