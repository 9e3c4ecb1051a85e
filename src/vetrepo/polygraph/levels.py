"""The risk level that a text gives. "Rated High" is one; "a high chance of bugs" and "not yet High" are not."""

import re
from collections.abc import Iterator, Sequence

from vetrepo.english.clauses import Clause
from vetrepo.english.vocabulary import NEXT, WORDS
from vetrepo.polygraph.claim import Claim, Topic, status_of
from vetrepo.records.code import RiskLevel
from vetrepo.records.trust import FunctionFacts

_LEVELS = {
    "critical": RiskLevel.CRITICAL,
    "high": RiskLevel.HIGH,
    "moderate": RiskLevel.MODERATE,
    "medium": RiskLevel.MODERATE,
    "low": RiskLevel.LOW,
}
_PART_OF_SCALE = re.compile(r"\d+(?:(?: to | ?[–-] ?)\d+| (?:and|or) (?:up|above|more|over))(?: \w+){0,3}:? $")


def ratings(text: str) -> Iterator[re.Match[str]]:
    """Every word that stands as the name of a level, whoever it is given to."""
    for word in WORDS.level.finditer(text):
        before, after = text[: word.start()], text[word.end() :]
        capitalised = word[0][0].isupper() and (before.strip() or not re.match(r" (?!is )[a-z]", after))
        is_label = (capitalised or WORDS.rated_before.search(before)) and not _labels_something_else(before, after)
        if is_label or NEXT.rated_after.match(after) or NEXT.risk_after.match(after):
            yield word


def _labels_something_else(before: str, after: str) -> bool:
    return bool(NEXT.other_noun.match(after) or NEXT.other_noun_before.search(before))


def check_levels(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    stated = [(clause, word) for clause in clauses for word in ratings(clause.text) if _is_given(clause, word)]
    is_named = any(_LEVELS[word[0].lower()] is function.risk_level for _, word in stated)
    if not is_named:
        yield from _check_ends_of_scale(clauses, function)
    for clause, word in stated:
        holds = _LEVELS[word[0].lower()] is function.risk_level
        if holds or (clause.is_actual and not (is_named and _is_loose(clause, word))):
            risk = NEXT.risk_after.match(clause.text, word.end())
            span = clause.passage.cut(word.start(), (risk or word).end()).span
            yield Claim(Topic.LEVEL, span, status_of(holds), f"risk level {function.risk_level}")


def _check_ends_of_scale(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    """A level without its name: "in the lowest band"."""
    for clause in clauses:
        end = WORDS.end_of_scale.search(clause.text)
        if end and clause.is_actual and not WORDS.not_this_one.search(clause.text, 0, end.start()):
            holds = function.risk_level is (RiskLevel.LOW if end[1] else RiskLevel.CRITICAL)
            span = clause.passage.cut(*end.span()).span
            yield Claim(Topic.LEVEL, span, status_of(holds), f"risk level {function.risk_level}")


def _is_given(clause: Clause, word: re.Match[str]) -> bool:
    listed = any(each.start() <= word.start() < each.end() for each in WORDS.list_of_levels.finditer(clause.text))
    before = clause.text[: word.start()].replace("n't", " not")
    listed = listed or bool(_PART_OF_SCALE.search(before))
    return not (listed or WORDS.not_this_one.search(before) or NEXT.others_after.match(clause.text, word.end()))


def _is_loose(clause: Clause, word: re.Match[str]) -> bool:
    """Beside the right level, "high-risk code" is tone, "a Low function" is another, and "will be High" a forecast."""
    before = clause.text[: word.start()]
    is_given = WORDS.rated_before.search(before) or (word[0][0].isupper() and WORDS.it_is.search(before))
    return not is_given or bool(WORDS.not_now.search(before))
