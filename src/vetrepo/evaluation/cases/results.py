"""`results/<run>/<case>/`: a response and its evaluation. Those that other tools wrote open too."""

import os
import re
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import Field, ValidationError, field_validator, model_validator

from vetrepo.errors import InputError
from vetrepo.evaluation.typed_files import read_json
from vetrepo.records.brief import Reference
from vetrepo.records.record import Record
from vetrepo.store import owned

RESPONSE, EVALUATION = "response.json", "evaluation.json"
_VERSION = 1
_KINDS = get_args(Reference.model_fields["type"].annotation)


class Citation(Reference):
    @model_validator(mode="before")
    @classmethod
    def _as_models_write_it(cls, given: object) -> object:
        fields = {"ref": given} if isinstance(given, str) else given
        if not isinstance(fields, dict):
            return given
        kind = str(fields.get("type", "file")).strip().lower()
        return {"ref": "", **fields, "type": kind if kind in _KINDS else "other"}


class Answered(Record):
    content: str = ""
    evidence: tuple[Citation, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_bare_text(cls, given: object) -> object:
        if isinstance(given, dict):
            return {name: value for name, value in given.items() if value is not None}
        return {"content": given} if isinstance(given, str) else given


class Contestant(Record):
    name: str


class Response(Record):
    schema_version: int = _VERSION
    case_id: str
    track: str = ""
    mode: str = "prompt_only"
    model: Contestant = Contestant(name="unknown")
    sections: dict[str, Answered]
    timestamp: str = ""
    pack: str | None = None
    """The pack's folder, from this file's, so that the two can move together."""

    @field_validator("model", mode="before")
    @classmethod
    def _from_a_bare_name(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given


class Evaluation(Record):
    schema_version: int = _VERSION
    case_id: str
    response_id: str = ""
    track: str = ""
    scores: dict[str, Any] = {}
    layers: dict[str, Any] = {}
    composite_score: float = Field(ge=0, le=1)
    timestamp: str = ""


Saved = TypeVar("Saved", Response, Evaluation)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def run_folder(results: Path, run_id: str | None, model: str) -> Path:
    """Nothing is made yet. Raises `InputError`."""
    if run_id is None:
        stem = f"{datetime.now():%Y%m%d-%H%M%S}-{re.sub(r'[^A-Za-z0-9.]+', '-', model)[:60].strip('.-')}"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        run_id = next(name for name in names if not os.path.lexists(results / name))
    elif not re.fullmatch(r"\w[\w .:@+=-]{0,119}", run_id):
        raise InputError(f"--run-id {run_id!r} cannot name a folder. Use letters, digits, dots and hyphens.")
    owned.require_writable(results / run_id, "--results")
    return results / run_id


def case_folders(run: Path) -> list[Path]:
    """Of a run, or the one that is named. Raises `InputError` if there is none."""
    found = [path.parent for name in (RESPONSE, EVALUATION) for path in (*run.glob(name), *run.glob(f"*/{name}"))]
    if not found:
        inner = next((path.parents[1] for path in sorted(run.glob(f"*/*/{RESPONSE}"))), "results/RUN-ID")
        raise InputError(f"{run} holds no {RESPONSE}. Name the folder of one run, such as {inner}.")
    return sorted(set(found))


def load(path: Path, kind: type[Saved]) -> Saved | None:
    """None if there is no such file. Raises `InputError`."""
    if not os.path.lexists(path):
        return None
    data = read_json(path)
    if isinstance(data, dict) and isinstance(number := data.get("schema_version"), int) and number > _VERSION:
        raise InputError(f"{path} was saved by a later vetrepo, in format {number}. Upgrade vetrepo to open it.")
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "the top level"
        raise InputError(f"{path}: {field}: {first['msg']}. Correct it, or remove the file.") from None


def save(path: Path, record: Response | Evaluation) -> None:
    owned.write(path.parent, {path.name: record.model_dump_json(indent=2, exclude_none=True) + "\n"})
