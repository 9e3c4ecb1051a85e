"""One file's fields, read leniently, with a note of each that cannot be used."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from vetrepo.evaluation.typed_files import nearest, shown, word
from vetrepo.text import counted


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    file: str  # from the pack's folder
    field: str | None
    cause: str
    fix: str

    def __str__(self) -> str:
        return f"{': '.join(filter(None, [self.file, self.field, self.cause]))}. {self.fix}"


@dataclass(frozen=True)
class Form:
    """Each reader gives an empty value for a field that it refuses, so that every problem is found in one pass."""

    file: str
    values: Mapping[str, object]
    problems: list[Problem]

    def error(self, field: str | None, cause: str, fix: str) -> None:
        self.problems.append(Problem("error", self.file, field, cause, fix))

    def warn(self, field: str | None, cause: str, fix: str) -> None:
        self.problems.append(Problem("warning", self.file, field, cause, fix))

    def text(self, field: str, fix: str, *, shortest: int = 1, longest: int | None = None) -> str:
        value = self.values.get(field)
        if value is None:
            self._missing(field, fix)
        elif not isinstance(value, str):
            self.error(field, f"it is {shown(value)}, not text", fix)
        elif not shortest <= len(value) <= (longest or len(value)):
            self.error(field, f"it has {counted(len(value), 'character')}", fix)
        else:
            return value
        return ""

    def matching(self, field: str, pattern: str, fix: str) -> str:
        value = self.text(field, fix)
        if value and not re.fullmatch(pattern, value, re.ASCII):
            self.error(field, f"{shown(value)} has the wrong form", fix)
            return ""
        return value

    def choice(self, field: str, choices: tuple[str, ...]) -> str:
        value = self.text(field, f"Give one of {', '.join(choices)}.")
        return value and self.among(field, value, choices)

    def among(self, field: str, value: str, choices: tuple[str, ...]) -> str:
        if word(value) in choices:
            return word(value)
        meant = nearest(word(value), choices)
        self.error(
            field, f"{shown(value)} is unknown", f"Write {meant}." if meant else f"Give one of {', '.join(choices)}."
        )
        return ""

    def names(self, field: str, fix: str) -> tuple[str, ...]:
        """One or more, as a list or with commas between them."""
        value = self.values.get(field)
        items = value.split(",") if isinstance(value, str) else value
        if items is None:
            self._missing(field, fix)
        elif not isinstance(items, list) or not all(item is None or isinstance(item, str) for item in items):
            self.error(field, "it is not a list of names", fix)
        elif names := tuple(dict.fromkeys(item.strip() for item in items if item and item.strip())):
            return names
        else:
            self.error(field, "it is empty", fix)
        return ()

    def sentences(self, field: str) -> tuple[str, ...]:
        """None or more. YAML takes an item with a colon in it for a mapping; here it is a sentence again."""
        value = self.values.get(field)
        if isinstance(value, dict):
            value = [{key: each} for key, each in value.items()]
        items = value if isinstance(value, list) else [value]
        return tuple(dict.fromkeys(filter(None, map(sentence, items))))

    def _missing(self, field: str, fix: str) -> None:
        typed = nearest(field, [key for key in self.values if key != field])
        self.error(field, "it is missing", f"Rename {typed} to {field}." if typed else fix)


def sentence(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {sentence(each)}".rstrip(": ") for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(sentence, value))
    return "" if value is None else " ".join(str(value).split())
