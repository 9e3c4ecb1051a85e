"""Numbers as people write them: `1,200`, `1.2k`, `forty-one`, `nearly two hundred`, `a dozen`, `two thirds of`."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from math import nan
from string import ascii_lowercase

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen".split()
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES: dict[str, float] = {word: at for at, word in enumerate(_SMALL)} | {
    word: 20 + 10 * at for at, word in enumerate(_TENS)
}
_VALUES |= {"half": 0.5, "single": 1, "pair": 2, "couple": 2, "few": 2, "several": 2}
_LARGE = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALES = {"dozen": 12, "hundred": 100, "k": 10**3, "m": 10**6, "bn": 10**9} | _LARGE
_AT_LEAST = {"tens": 20, "dozens": 20, "hundreds": 150} | {f"{word}s": 1.5 * size for word, size in _LARGE.items()}
_PARTS = {"quarter": 4} | {
    word: at for at, word in enumerate("half third fourth fifth sixth seventh eighth ninth tenth".split(), 2)
}

_DIGITS = r"\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,6})?"
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})\b"
_SCALE = rf"(?:dozen|hundred|{'|'.join(_LARGE)})\b"
_PLURAL = "|".join(_AT_LEAST)
_MULTIPLIER = (
    rf"(?:{_DIGITS}|{_BELOW_100}(?: point(?: {_BELOW_100}){{1,3}})?)(?:[ -]and[ -]a[ -]half)?"
    rf"|(?:half[ -]a|a couple(?: of)?|a few|several|a)(?=[ -]{_SCALE})|(?<!per )(?<!'s )(?={_SCALE})"
)
# In "one hundred and two hundred", the two starts another number.
_SCALED = rf"[ -]?{_SCALE}(?:[ -](?:and[ -])?{_BELOW_100}(?![ -]hundred)|(?<!hundred) {_BELOW_100})?"
NUMBER = re.compile(
    rf"(?<![\w.])(?=\w)(?:{_DIGITS}(?:k|m|bn)|(?:(?:{_PLURAL}) of )?(?:{_PLURAL})(?: of)?(?<!tens)"
    rf"|(?:{_MULTIPLIER})(?:{_SCALED}){{0,6}}|a single|a (?:couple|pair) of)(?!\w|\.\d)",
    re.IGNORECASE,
)
"""A count."""
_COUNT = rf"(?:{_DIGITS}|{_BELOW_100})"
_ANY = re.compile(
    rf"(?<![\w.])(?:(?P<MULTIPLE>(?:twice|thrice|double|triple|quadruple|half)(?= as )"
    rf"|(?:twice|thrice|double|triple|quadruple)(?= (?:the|its|that|what)\b)|{_COUNT}[ -]?fold"
    rf"|(?:{NUMBER.pattern})(?: times|×)(?= (?:as|the|its|that|what|more|less|fewer|\w+er)\b))"
    rf"|(?P<SHARE>(?:(?:an?|{_COUNT})[ -](?:{'|'.join(_PARTS)})s?|half)(?= (?:of|the|its|are|is|pass\w*|fail\w*)\b)"
    rf"|[¼-¾⅐-⅞]|{_BELOW_100} in (?:every )?{_BELOW_100}))(?!\w)"
    rf"|(?P<COUNT>{NUMBER.pattern})"
    r"|(?<![\w.])(?P<UNKNOWN>\d(?:\w|\.\d)*)"
    r"|(?P<FOREIGN>[^\W\x00-\x7f]+)",
    re.IGNORECASE,
)


class Kind(Enum):
    COUNT = auto()
    SHARE = auto()  # its value is a percentage
    MULTIPLE = auto()  # "twice as many"; it has no value
    UNKNOWN = auto()  # `9e2`, `Ⅸ`, `九百`; nor has this


class Precision(Enum):
    EXACT = auto()
    ABOUT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    OVER = auto()
    UNDER = auto()


_QUALIFIER = re.compile(
    r"(?:\b(?P<ABOUT>about|around|roughly|nearly|almost|approximately|approx\.|some|close to|near|a good|the best part"
    r" of|(?:just|a little|a bit|a shade|slightly) (?:over|under|above|below|shy of|short of)|pushing|approaching)"
    r"|\b(?P<AT_MOST>(?:no|not) more than|at most|up to)|\b(?P<UNDER>under|below|(?<!no )(?:fewer|less) than)"
    r"|\b(?P<AT_LEAST>at least|upwards of)"
    # "A complexity of 41 over 196 lines" sets no bound.
    r"|\b(?P<OVER>(?<!\d )(?<!\d, )(?<!spread )(?<!out )over|above|more than|beyond|past|exceed\w*|in excess of)) $",
    re.IGNORECASE,
)
_LOOSE_ENDING = re.compile(r"(?P<ABOUT>[ -](?:odd|or so|ish|something)\b)|(?P<AT_LEAST>\+|-plus\b)")
_VAGUE, _OPEN_ENDED = ("~", "dozen", "couple"), (*_AT_LEAST, "few", "several")


@dataclass(frozen=True)
class Number:
    kind: Kind
    value: float
    precision: Precision
    written: str
    at: int  # where `written` starts
    start: int  # with its qualifiers
    end: int

    @property
    def in_words(self) -> bool:
        return not self.written[0].isdigit()

    @property
    def last_place(self) -> float:
        """What its last digit is worth: 100 for `1.2k`."""
        if self.in_words:
            return 0.1 if self.value % 1 else 1
        figure = self.written.lower().rstrip(ascii_lowercase)
        scale, decimals = _SCALES.get(self.written.lower().removeprefix(figure), 1), figure.partition(".")[2]
        return (scale if scale >= 1000 else 1) / 10.0 ** len(list(takewhile(str.isdigit, decimals)))

    def bounds(self, measured: float) -> bool | None:
        """Whether it is a true bound on the value. None if it is no bound."""
        return {
            Precision.AT_LEAST: measured >= self.value,
            Precision.OVER: measured > self.value,
            Precision.AT_MOST: measured <= self.value,
            Precision.UNDER: measured < self.value,
        }.get(self.precision)


def read_numbers(text: str) -> Iterator[Number]:
    for found in _ANY.finditer(text):
        if found["FOREIGN"] and not any(letter.isnumeric() for letter in found[0]):
            continue
        kind = Kind.UNKNOWN if found["FOREIGN"] else Kind[found.lastgroup or ""]
        before = _QUALIFIER.search(text, max(0, found.start() - 24), found.start())
        after = _LOOSE_ENDING.match(text, found.end())
        qualifier = after or before
        precision = Precision[qualifier.lastgroup or ""] if qualifier else Precision.EXACT
        marked = text[max(0, found.start() - 1) : found.end()].lower()
        if any(word in marked for word in _OPEN_ENDED):
            precision = Precision.AT_LEAST
        elif not qualifier and (kind is Kind.SHARE or any(word in marked for word in _VAGUE)):
            precision = Precision.ABOUT
        value = {Kind.COUNT: _count, Kind.SHARE: _percent}.get(kind, lambda _: nan)(found[0].casefold())
        yield Number(kind, value, precision, found[0], found.start(), (before or found).start(), (after or found).end())


def _count(written: str) -> float:
    words = re.findall(rf"{_DIGITS}|[a-z]+", re.sub(r"point((?: \w+)+)", _decimals, written))
    if plurals := [word for word in words if word in _AT_LEAST]:
        return _AT_LEAST[plurals[0]] * (_SCALES.get(plurals[1][:-1], 1) if plurals[1:] else 1)
    total = group = 0.0
    for word in words:
        if word in _SCALES:
            group = (group or 1) * _SCALES[word]
            total, group = (total + group, 0) if _SCALES[word] >= 1000 else (total, group)
        else:
            group += float(word.replace(",", "")) if word[0].isdigit() else _VALUES.get(word, 0)
    return total + group


def _decimals(after_point: re.Match[str]) -> str:
    """`point two five million` → `0.25 million`"""
    words = after_point[1].split()
    digits = list(takewhile(_VALUES.__contains__, words))
    return " ".join([f"0.{''.join(str(_VALUES[word]) for word in digits)}", *words[len(digits) :]])


def _percent(written: str) -> float:
    if len(written) == 1:
        return 100 * unicodedata.numeric(written)
    part, _, whole = written.partition(" in ")
    if whole:
        return 100 * _count(part) / (_count(whole) or nan)
    *count, name = written.replace("-", " ").split()
    return 100 * (_count(" ".join(count)) or 1) / _PARTS.get(name.removesuffix("s"), nan)
