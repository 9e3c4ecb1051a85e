"""The ways to say a thing. They are data: vocabulary.yaml, and the files of metrics under knowledge/."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from vetrepo.english.numbers import NUMBER

# These stand in for the function's and the file's name, so that `fail_safe` or `v2/` is neither tone nor number.
FUNCTION, FILE = "\ue000", "\ue001"

Wordings = Annotated[str, BeforeValidator(lambda it: it if isinstance(it, str) else "|".join(it))]
"""Alternatives, as a list or with `|` between them."""
_NEVER = "(?!)"


class Term(BaseModel):
    """The words for one metric."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    metric: str
    name: Wordings = _NEVER  # stands near its number: "a complexity of 12"
    unit: Wordings = _NEVER  # stands after it: "12 paths"
    phrase: Wordings = _NEVER  # holds it: `#` is the number being read, and `N` is any other
    lead: Wordings = _NEVER  # stands before a number that nothing else binds: "it scores 12"
    digits_only: bool = False
    affirmed: Wordings = _NEVER
    denied: Wordings = _NEVER  # beyond putting a `not` before what is affirmed


@cache
def _lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return lists | {"number": [NUMBER.pattern], "function": [FUNCTION], "file": [FILE]}


def _expanded(wordings: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{_expanded('|'.join(_lists()[name[1]]))})", wordings)


@cache
def pattern(wordings: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """`{name}` stands for that list of the vocabulary."""
    return re.compile(_expanded(wordings), flags)


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset("|".join(_lists()[name]).split("|"))


class _Vocabulary:
    def __init__(self, before: str) -> None:
        self._before = before

    def __getattr__(self, name: str) -> re.Pattern[str]:
        return pattern(rf"{self._before}{{{name}}}(?!\w)")


WORDS = _Vocabulary(r"(?<!\w)")
"""Each list of the vocabulary, as whole words."""
NEXT = _Vocabulary("")
"""The same, to be matched where a word ends."""
