"""The confidence check: each hedge costs 20."""

from collections.abc import Sequence

from vetrepo.english.passage import Passage, Span
from vetrepo.english.vocabulary import WORDS

_COST = 20


def find_hedges(passage: Passage) -> list[Span]:
    return [passage.cut(*hedge.span()).span for hedge in WORDS.hedge.finditer(passage.text)]


def confidence(hedges: Sequence[Span]) -> float:
    return max(0, 100 - _COST * len(hedges))
