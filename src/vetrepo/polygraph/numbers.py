"""Numbers as people write them: `1,200`, `forty-one`, `nearly two hundred`, `a dozen`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

ROUGHLY = 0.15  # how far "about" may be off

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen".split()
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: at for at, word in enumerate(_SMALL)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_PHRASES = {"a single": 1, "a pair of": 2, "a couple of": 2, "dozens of": 20, "hundreds of": 150, "thousands of": 1500}
_BELOW_100 = rf"(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)}"
NUMBER = re.compile(
    r"(?<![\w.])(?:\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,6})?|half[ -]a[ -]dozen"
    rf"|hundred and (?:{_BELOW_100})"
    rf"|(?:a|{_BELOW_100})[ -](?:{'|'.join(_SCALES)})(?:[ -](?:and[ -])?(?:{_BELOW_100}))?|{_BELOW_100}|a single"
    r"|a (?:couple|pair) of|(?:dozens|hundreds|thousands) of)(?!\w)",
    re.IGNORECASE,
)


class Precision(Enum):
    EXACT = auto()
    ABOUT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


_QUALIFIER = re.compile(
    r"(?:\b(?P<ABOUT>about|around|roughly|nearly|almost|approximately|approx\.|some|close to|near|a good|the best part"
    r" of|(?:just|a little|a bit|a shade|slightly) (?:over|under|above|below|shy of|short of)|pushing|approaching)"
    r"|\b(?P<AT_MOST>(?:no|not) more than|at most|up to|under|below|(?<!no )(?:fewer|less) than)"
    r"|\b(?P<AT_LEAST>at least|over|above|more than|upwards of|beyond|past|exceed\w*|in excess of)) $",
    re.IGNORECASE,
)
_LOOSE_ENDING = re.compile(r"(?P<ABOUT>[ -](?:odd|or so|ish|something)\b)|(?P<AT_LEAST>\+|-plus\b)")
_VAGUE = re.compile(r"~|dozen|couple", re.IGNORECASE)


@dataclass(frozen=True)
class Number:
    value: float
    precision: Precision
    start: int  # with its qualifier
    end: int
    in_words: bool

    def is_near(self, measured: float) -> bool:
        return abs(self.value - measured) <= max(1, ROUGHLY * measured)

    def fairly_gives(self, measured: float) -> bool:
        match self.precision:
            case Precision.AT_LEAST:
                return measured >= self.value
            case Precision.AT_MOST:
                return measured <= self.value
            case Precision.ABOUT:
                return self.is_near(measured) or (measured >= 15 and self.value == round(measured, -1))
        # "Forty paths" is a fair way to say 41, and "a 200-line function" to say 196.
        is_round = self.value % 10 == 0 and (self.in_words or self.value >= 100)
        return abs(self.value - measured) < max(1, 0.05 * measured if is_round else 0)


def read_numbers(text: str) -> Iterator[Number]:
    for written in NUMBER.finditer(text):
        before = _QUALIFIER.search(text, max(0, written.start() - 24), written.start())
        after = _LOOSE_ENDING.match(text, written.end())
        qualifier = after or before
        precision = Precision[qualifier.lastgroup or ""] if qualifier else Precision.EXACT
        if written[0].lower().endswith("s of"):
            precision = Precision.AT_LEAST
        elif precision is Precision.EXACT and _VAGUE.search(text, max(0, written.start() - 1), written.end()):
            precision = Precision.ABOUT
        start, end = (before or written).start(), (after or written).end()
        yield Number(_value(written[0].casefold()), precision, start, end, in_words=not written[0][0].isdigit())


def _value(written: str) -> float:
    if written[0].isdigit():
        return float(written.replace(",", ""))
    if written in _PHRASES:
        return _PHRASES[written]
    total = 0.0
    for word in re.split(r"[ -]", written):
        total = (total or 1) * _SCALES[word] if word in _SCALES else total + _VALUES.get(word, 0)
    return total / 2 if written.startswith("half") else total
