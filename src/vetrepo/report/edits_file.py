"""Read a person's edits, as they type them into a small YAML file or the web app's form."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

import yaml

from vetrepo.errors import InputError
from vetrepo.markup import parse_yaml
from vetrepo.masking import Mask
from vetrepo.records.assessment import Edit, Severity
from vetrepo.records.record import Location
from vetrepo.text import decode, one_line

_KEYS = {  # for each action, those that it must have and those that it may
    "strike": (("reason",), ()),
    "rate": (("severity", "reason"), ()),
    "add": (("severity", "reason"), ("fix", "where")),
}
_SHAPE = "It needs `by:` with your name, and `edits:` with a list, each item with `strike:`, `rate:` or `add:`."
_LONGEST, _LONGEST_NAME = 600, 80


def read_edits(path: Path) -> tuple[str, list[Edit]]:
    """Who made them, and the edits. Raises `InputError`."""
    try:
        document = parse_yaml(decode(path.read_bytes()), as_written=True)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Name a YAML file of edits.") from None
    except ValueError as error:
        mark = error.__cause__.problem_mark if isinstance(error.__cause__, yaml.MarkedYAMLError) else None
        where = f", at line {mark.line + 1}" if mark else ""
        raise InputError(f"{path} is not YAML{where}. Indent with spaces, and quote a text that has `: `.") from None
    top = _fields(document)
    if top.keys() != {"by", "edits"} or not isinstance(items := top["edits"] or [], list):
        raise InputError(f"{path} is no file of edits. {_SHAPE}")
    try:
        return typed_edits(top["by"], items)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def typed_edits(by: object, items: Sequence[object]) -> tuple[str, list[Edit]]:
    if items and not (isinstance(by, str) and by.strip()):
        raise InputError("Give your name, since the report says who changed it.")
    numbers = count(1)
    edits = [_edit(_fields(item), place, numbers) for place, item in enumerate(items, 1)]
    return one_line(str(by), _LONGEST_NAME), [Mask()(it) for it in edits]


def _fields(item: object) -> dict[str, object]:
    return {str(key).lower(): value for key, value in item.items()} if isinstance(item, Mapping) else {}


def _edit(fields: Mapping[str, object], place: int, numbers: "count[int]") -> Edit:
    said = {key: " ".join(value.split()) for key, value in fields.items() if isinstance(value, str) and value.strip()}
    if len(actions := [it for it in _KEYS if it in said]) != 1:
        raise InputError(f"Edit {place} must say what to strike, rate or add, and only one of these.")
    [action], (needed, optional) = actions, _KEYS[actions[0]]
    which = f"The edit of “{one_line(said[action], 60)}”"
    if missing := [it for it in needed if it not in said]:
        raise InputError(f"{which} lacks its {' and its '.join(missing)}.")
    if unknown := [it for it in fields if it not in (action, *needed, *optional)]:
        raise InputError(f"{which} has `{one_line(unknown[0], 40)}`. It takes {', '.join((*needed, *optional))}.")
    if long := [key for key, text in said.items() if len(text) > _LONGEST]:
        raise InputError(f"{which} has over {_LONGEST} characters under `{long[0]}`. Shorten it.")
    if (severity := said.get("severity", "").lower() or None) and severity not in list(Severity):
        raise InputError(f"{which} has the severity {one_line(severity, 40)}. Give one of {', '.join(Severity)}.")
    edit = {"action": action, "reason": said["reason"], "severity": severity}
    if action != "add":  # by its name or by its title
        return Edit.model_validate(edit | {"finding": said[action].lower().replace(" ", "-").replace("_", "-")})
    added = {"finding": f"added-finding-{next(numbers)}", "message": said[action], "fix": said.get("fix", "")}
    return Edit.model_validate(edit | added | {"location": _place(said["where"]) if "where" in said else None})


def _place(text: str) -> Location:
    path, _, line = text.rpartition(":")
    return Location(path=path, line=int(line)) if path and line.isdecimal() else Location(path=text)
