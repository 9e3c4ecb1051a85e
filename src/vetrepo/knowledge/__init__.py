"""What we know of frameworks, databases and services, as data files. Each is read when it is first asked for."""

from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

FOLDER = Path(__file__).parent

Words = Annotated[tuple[str, ...], BeforeValidator(lambda it: it if isinstance(it, list) else str(it).split())]
"""A list, or words with spaces between them."""


class Schema(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


S = TypeVar("S", bound=Schema)


def load(schema: type[S], name: str) -> S:
    """One file, such as `access.yaml`."""
    return load_all(schema, name)[0]


def load_all(schema: type[S], pattern: str) -> tuple[S, ...]:
    """Each document of each file that the pattern matches, such as `frameworks/*.yaml`, in the order of their names."""
    return _loaded(schema, pattern)  # type: ignore[return-value]


@cache
def _loaded(schema: type[Schema], pattern: str) -> tuple[Schema, ...]:
    found: list[Schema] = []
    for path in sorted(FOLDER.glob(pattern)):
        try:
            found += map(schema.model_validate, yaml.load_all(path.read_bytes(), yaml.CSafeLoader))
        except (ValidationError, yaml.YAMLError) as error:
            raise ValueError(f"{path} does not fit its schema: {error}") from error
    return tuple(found)
