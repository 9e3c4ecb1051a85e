"""YAML and JSON that a person typed, read within bounds."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from vetrepo.errors import InputError
from vetrepo.markup import ShallowLoader, expands_too_far
from vetrepo.text import decode, one_line

_MOST_YAML_BYTES, _MOST_JSON_BYTES = 256 << 10, 32 << 20
_FENCE = re.compile(r"\A```\w*|(?<=\n)```\s*\Z")  # around text that was copied from a chat
_KEPT_TAGS = ("tag:yaml.org,2002:null", "tag:yaml.org,2002:merge")


class UnreadableError(InputError):
    def __init__(self, path: Path, cause: str, fix: str) -> None:
        super().__init__(f"{path} {cause}. {fix}")
        self.cause, self.fix = cause, fix


class _AsTyped(ShallowLoader):
    """Every scalar stays text: `version: 1.10` is not 1.1, nor `no` false."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag in _KEPT_TAGS]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read_yaml(path: Path) -> tuple[object, list[str]]:
    """The document, and the keys that its top level gives more than once. Raises `UnreadableError`."""
    text = _text(path, _MOST_YAML_BYTES).replace("\xa0", " ")  # as a copy from a web page has them
    try:
        nodes = (node for node in yaml.compose_all(text, _AsTyped) if node.tag not in _KEPT_TAGS)
        if (root := next(nodes, None)) is None:
            return None, []
        if next(nodes, None) is not None:
            raise UnreadableError(path, "holds more than one document", "Remove the --- between them.")
        if expands_too_far(root):
            raise UnreadableError(path, "expands too far through its aliases", "Write the values out.")
        keys = [str(key.value) for key, _ in root.value] if isinstance(root, yaml.MappingNode) else []
        return _AsTyped("").construct_document(root), _repeated(keys)
    except yaml.MarkedYAMLError as error:
        where = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        fix = "Indent with spaces, and put a value that holds a colon or starts with a symbol in straight quotes."
        raise UnreadableError(path, f"is not YAML{where}: {one_line(error.problem or '')}", fix) from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError, RecursionError):
        cause = "holds a control character or a tag that YAML refuses, or is nested too deeply"
        raise UnreadableError(path, cause, "Save it as plain text.") from None


def read_json(path: Path) -> Any:
    """Raises `UnreadableError`."""

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(fields := dict(pairs)) < len(pairs):
            key = _repeated([key for key, _ in pairs])[0]
            raise UnreadableError(path, f"gives {shown(key)} twice in one object", "Remove one.")
        return fields

    text = _text(path, _MOST_JSON_BYTES)
    if not text.strip():
        raise UnreadableError(path, "is empty", "Write its JSON, or remove it.")
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cause = f"is not JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        raise UnreadableError(path, cause, "Use straight double quotes, and no comments or trailing commas.") from None
    except (ValueError, RecursionError):
        raise UnreadableError(path, "is nested too deeply, or holds too long a number", "Simplify it.") from None


def word(text: str) -> str:
    """A key or a choice in its one spelling: `Case type`, `case-type` and `caseType` are `case_type`."""
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text.strip())).lower()


def fields_of(mapping: Mapping[Any, object]) -> dict[str, object]:
    """A field that is left blank counts as absent."""
    values = {word(str(key)): value.strip() if isinstance(value, str) else value for key, value in mapping.items()}
    return {key: value for key, value in values.items() if value is not None and value != ""}


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    return f'"{one_line(str(value), 60)}"'


def nearest(text: str, choices: list[str] | tuple[str, ...]) -> str | None:
    return next(iter(get_close_matches(text[:200], choices, 1, 0.75)), None)


def _text(path: Path, most: int) -> str:
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError(path, "is not a file", "Name a plain file.")
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise UnreadableError(path, f"cannot be read: {error.strerror}", "Check its name and permissions.") from None
    if len(raw) > most:
        raise UnreadableError(path, f"is larger than {most >> 10:,} KB", "Shorten it.")
    return _FENCE.sub("", decode(raw))


def _repeated(keys: list[str]) -> list[str]:
    return [key for key, times in Counter(keys).items() if times > 1]
