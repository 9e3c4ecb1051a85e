"""Which words of a clause are denied. A sentence embedding barely tells "dangerous" from "not dangerous"."""

import re
from collections.abc import Callable, Sequence

from vetrepo.polygraph.clauses import words

_START, _END = 101, 102  # [CLS] and [SEP]
MOST_TOKENS = 96
_DENIAL = words(
    r"not(?! only| just)|no(?! doubt| wonder| matter| (?:fewer|less) than)|never|neither|nor|none"
    r"|nothing(?! but| short)|nobody|nowhere|cannot|\w+n't|hardly|barely|scarcely|unlikely|without|far from"
    r"|anything but|free (?:of|from)|(?:wrong|a mistake|an exaggeration|unfair) to|rather than|instead of"
    r"|the opposite of|(?<!a )few|zero"
)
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
    while denial := _DENIAL.search(text, done):
        end = _END_OF_DENIAL.search(text, denial.end())
        stop = end.start() if end else len(text)
        runs += [(text[done : denial.end()], False), (text[denial.end() : stop], True)]
        done = stop
    return [*runs, (text[done:], False)]
