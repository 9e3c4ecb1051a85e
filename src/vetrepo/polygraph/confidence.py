"""The confidence check: each hedge costs 20."""

import re
from collections.abc import Sequence

from vetrepo.polygraph.passage import Passage, Span

_COST = 20
_HEDGE = re.compile(
    r"\b(?:might|may(?! have noticed)|maybe|perhaps|possibly|probably|presumably|arguably|apparently|conceivably"
    r"|potentially|seem(?:s|ed|ingly)?|appears? (?:to|that)|could (?:be|well)|unclear|uncertain|not (?:sure|certain)"
    r"|hard to (?:say|tell)|(?:i|we) (?:think|guess|suppose|suspect|believe))\b",
    re.IGNORECASE,
)


def find_hedges(passage: Passage) -> list[Span]:
    return [passage.cut(*hedge.span()).span for hedge in _HEDGE.finditer(passage.text)]


def confidence(hedges: Sequence[Span]) -> float:
    return max(0, 100 - _COST * len(hedges))
