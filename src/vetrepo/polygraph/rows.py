"""A file of explanations to check: one JSON object to a line."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import ValidationError, field_validator

from vetrepo.errors import InputError
from vetrepo.records.record import Record
from vetrepo.records.trust import Answer, FunctionFacts
from vetrepo.text import decode, one_line

_SHAPE = 'Write one object to a line: {"id": …, "function": {…}, "explanation": "…"}.'


class Row(Record):
    id: str | int
    function: FunctionFacts
    explanation: str
    samples: tuple[str, ...] = ()
    answers: tuple[Answer, ...] = ()

    @field_validator("samples", "answers", mode="before")
    @classmethod
    def _null_is_none(cls, samples: object) -> object:
        return () if samples is None else samples


@dataclass(frozen=True)
class Malformed:
    line: int
    problem: str


def read_rows(content: bytes) -> Iterator[Row | Malformed]:
    """A row without an id gets its line's number. Raises `InputError` if the whole file has another form."""
    text = decode(content)
    if not text.strip():
        raise InputError(f"The file is empty. {_SHAPE}")
    if text.lstrip().startswith(("[", "{\n")) and _is_one_document(text):
        raise InputError(f"The file is one JSON document, not JSON Lines. {_SHAPE}")
    for number, line in enumerate(text.split("\n"), 1):  # `splitlines` would also cut at U+2028 inside a string
        if line := line.lstrip("\ufeff").strip():  # files that were joined keep their marks
            yield _read_row(line, number)


def faults(error: ValidationError) -> str:
    """What is wrong with each field, without echoing its value."""
    found = {".".join(map(str, fault["loc"][:2])): fault["msg"] for fault in error.errors()}
    return "; ".join(f"{field}: {message}".removeprefix(": ") for field, message in found.items())


def _is_one_document(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _read_row(line: str, number: int) -> Row | Malformed:
    try:
        fields = json.loads(line, object_hook=_with_plain_keys, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" ({error.msg}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        return Malformed(number, f"It is not JSON{where}. {_SHAPE}")
    if not isinstance(fields, dict):
        return Malformed(number, f"It is not a JSON object. {_SHAPE}")
    try:
        return Row.model_validate(fields if fields.get("id") is not None else fields | {"id": number})
    except ValidationError as error:
        return Malformed(number, one_line(faults(error), 400))


def _with_plain_keys(fields: Mapping[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in fields.items()}
