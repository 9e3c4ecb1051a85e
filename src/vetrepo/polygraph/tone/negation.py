"""Which words of a clause are denied. A sentence embedding barely tells "dangerous" from "not dangerous"."""

import re
from collections.abc import Callable, Sequence

from vetrepo.english.vocabulary import WORDS

_START, _END = 101, 102  # [CLS] and [SEP]
MOST_TOKENS = 96
_END_OF_DENIAL = re.compile(r"[:;.?]|,? (?:but|so|just|only|yet|because|until|unless)\b|,? and (?:it|is|the|you)\b|$")
_DENIED_QUESTION = re.compile(r"^(?:is|are|does|do|should|can|will|would|must)\b.*\?(?= (?:no|never|hardly|far))", re.I)


def tokenize(text: str, encode: Callable[[str], Sequence[int]]) -> tuple[list[int], list[int]]:
    """The encoder's input: the tokens, and as the type of each whether it is denied."""
    tokens = [(token, int(denied)) for run, denied in by_polarity(text) for token in encode(run)][:MOST_TOKENS]
    return [_START, *(token for token, _ in tokens), _END], [0, *(denied for _, denied in tokens), 0]


def by_polarity(text: str) -> list[tuple[str, bool]]:
    """The text in runs, each with whether it is denied."""
    if question := _DENIED_QUESTION.match(text):
        return [(question[0], True), (text[question.end() :], False)]
    runs, done = [], 0
    while denial := WORDS.denial.search(text, done):
        end = _END_OF_DENIAL.search(text, denial.end())
        stop = end.start() if end else len(text)
        runs += [(text[done : denial.end()], False), (text[denial.end() : stop], True)]
        done = stop
    return [*runs, (text[done:], False)]
