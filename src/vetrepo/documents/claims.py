"""The technologies and features that a sentence names, from `knowledge/claims.yaml`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from vetrepo.knowledge import Schema, Words, load

Kind = Literal["technology", "feature", "detail"]


class Claim(NamedTuple):
    name: str
    kind: Kind
    traces: tuple[str, ...]  # in lower case


class _Entry(Schema):
    said: str
    traces: Words


class _Known(Schema):
    technologies: dict[str, _Entry]
    features: dict[str, _Entry]
    details: dict[str, _Entry]
    everyday_words: Words
    generated_readmes: tuple[str, ...]


def claims_in(sentence: str) -> Iterator[Claim]:
    return (claim for claim, said in _claims() if said.search(sentence))


def everyday_words() -> tuple[str, ...]:
    return load(_Known, "claims.yaml").everyday_words


def is_generated(paragraph: str) -> bool:
    return any(words in paragraph for words in load(_Known, "claims.yaml").generated_readmes)


@cache
def _claims() -> list[tuple[Claim, re.Pattern[str]]]:
    known = load(_Known, "claims.yaml")
    kinds: dict[Kind, dict[str, _Entry]]
    kinds = {"technology": known.technologies, "feature": known.features, "detail": known.details}
    whole_word = r"(?<![\w/.-])(?:{})(?![\w/]|-(?:like|style|ready|compatible))"
    return [
        (Claim(name, kind, entry.traces), re.compile(whole_word.format(entry.said), re.IGNORECASE))
        for kind, entries in kinds.items()
        for name, entry in entries.items()
    ]
