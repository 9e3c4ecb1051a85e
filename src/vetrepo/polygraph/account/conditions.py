"""Is a condition the right way round? "Skips those who opted out" is held against the `if` that tests `opt_out`."""

import re
from collections.abc import Iterator

from vetrepo.english.numbers import read_numbers
from vetrepo.english.vocabulary import WORDS, pattern
from vetrepo.polygraph.account.code import Code, Test
from vetrepo.polygraph.account.lexicon import stem, stems, telling
from vetrepo.polygraph.claim import Ruling, status_of

_OPPOSITE = re.compile(r"^(?:un|in|non-?|dis)(?=\w{4})")
_PHRASE_END = re.compile(r"[,;]|\b(?:and|or|but|if|when|unless)\b")
_ABSENT = re.compile(r"\w* (?:\w+ )?(?:is|are|was) (?:missing|absent|empty|unknown|not (?:found|given|set|known))")
_LACKING = pattern(r"\b(?:no|without|lacks?|lacking|missing|unknown) (?:an? |any |the )?$")
_LEADING_SIDE = pattern(r"\b(?:({above})|{below}) \W?$")
_TRAILING_SIDE = pattern(r"\S+ (?:\w+ )?or (?:(more|over|above)|less|fewer|under)\b")
_AUXILIARY = stems("is has have was can get should")
_CUES = ("refuses", "insists", "excepts", "tolerates")
_APART = 16  # characters between the words of one name
_TURNS = stems("empty missing not no")  # in a name, they hide which way it runs


def check_conditions(statement: str, code: Code) -> Iterator[Ruling]:
    """A condition is contradicted only if no test of the same thing agrees with it."""
    found: dict[int, list[tuple[bool, Test]]] = {}
    for test in code.tests:
        if (mention := _mention(statement, test)) and (agrees := _agrees(statement, *mention, test)) is not None:
            found.setdefault(mention[0], []).append((agrees, test))
    for judged in found.values():
        agrees, test = max(judged, key=lambda each: each[0])
        yield Ruling(status_of(agrees), "condition", test.place)


def _mention(statement: str, test: Test) -> tuple[int, bool] | None:
    """Where the statement names what is tested, and whether it says that it holds."""
    if test.bound is not None:
        return _bound(statement, test.bound)
    words = list(re.finditer(r"(?:non-)?[a-z]+", statement.lower()))
    about = test.about - _AUXILIARY
    said = {stem(form) for word in words for form in (word[0], _OPPOSITE.sub("", word[0]))}
    if not telling(" ".join(about)) or not about <= said or test.about & _TURNS:
        return None
    naming = [it for it in words if {stem(it[0]), stem(_OPPOSITE.sub("", it[0]))} & about]
    word = naming[-1]
    if len(about) > 1 and word.start() - naming[-len(about) :][0].end() > _APART:
        return None
    is_optional = WORDS.may_be_absent.match(statement, word.end() + 1)
    if is_optional or _LACKING.search(statement, 0, word.start()) or _ABSENT.match(statement, word.end()):
        return word.start(), False
    if test.is_bare or WORDS.goes_on.match(statement, word.start()):
        return None
    return word.start(), (stem(word[0]) in about) != _is_denied(statement[: word.start()])


def _bound(statement: str, bound: float) -> tuple[int, bool] | None:
    for number in read_numbers(statement):
        before, after = statement[: number.at], statement[number.at :]
        side = _LEADING_SIDE.search(before) or _TRAILING_SIDE.match(after)
        if side and bound and bound in (number.value, number.value / 100):
            return number.at, bool(side[1]) != _is_denied(before)
    return None


def _is_denied(before: str) -> bool:
    phrase = _PHRASE_END.split(before)[-1]
    return not WORDS.disregards.search(phrase) and bool(WORDS.denies.search(" ".join(phrase.split()[-4:])))


def _agrees(statement: str, at: int, holds: bool, test: Test) -> bool | None:
    before, after = statement[:at], statement[at:]
    if WORDS.disregards.search(before):
        return False if test.refuses else None
    if test.refuses:
        refused = False if WORDS.may_be_absent.search(after) else _is_refused(before, after)
        return None if refused is None else refused == (holds == test.holds)
    is_conditional = WORDS.supposing.search(before) or WORDS.excepts.search(before) or test.bound
    if not is_conditional or WORDS.refuses.search(statement) or WORDS.tolerates.search(before) or "otherwise" in after:
        return None
    outcome = [word for word in telling(statement) if stem(word) in test.then]
    is_denied = WORDS.denies.search(WORDS.supposing.split(before)[0])
    return (holds == test.holds) != bool(WORDS.excepts.search(before)) if outcome and not is_denied else None


def _is_refused(before: str, after: str) -> bool | None:
    """Whether the statement says that the case between these two is turned away. None if it says neither."""
    cues = [(found.end(), kind) for kind in _CUES for found in getattr(WORDS, kind).finditer(before)]
    if not cues:
        verdict = pattern(r"\b(?:is|are|gets?) (?:\w+ )?(?:({refuses})|{tolerates})").search(after)
        return bool(verdict[1]) != bool(WORDS.denies.search(verdict[0])) if verdict else None
    kinds = [kind for _, kind in sorted(cues)]
    if kinds[-1] == "excepts":
        return "refuses" not in kinds
    return None if "refuses" in kinds[:-1] or "excepts" in kinds else kinds[-1] == "refuses"
