"""`functions.json`: every function of an assessed target, kept beside its assessment for the web app."""

import json
from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import Any

from vetrepo.records.code import Function, RiskLevel
from vetrepo.records.files import Role

FILE = "functions.json"
_VERSION = 1
_COLUMNS = tuple(field.name for field in fields(Function))


def files(functions: Iterable[Function]) -> dict[str, str]:
    rows = list(map(attrgetter(*_COLUMNS), functions))
    return {FILE: json.dumps({"version": _VERSION, "columns": _COLUMNS, "rows": rows}, separators=(",", ":"))}


def load(folder: Path) -> list[Function] | None:
    """None if they were not saved, or cannot be read. They can always be measured again."""
    try:
        saved = json.loads((folder / FILE).read_bytes())
        rows = (dict(zip(saved["columns"], row, strict=True)) for row in saved["rows"])
        return list(map(_function, rows)) if saved["version"] == _VERSION else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _function(row: dict[str, Any]) -> Function:
    row.update(risk_level=RiskLevel(row["risk_level"]), role=Role(row["role"]))
    return Function(**row)
