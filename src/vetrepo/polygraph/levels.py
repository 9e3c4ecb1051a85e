"""The risk level that a text gives. "Rated High" is one; "a high chance of bugs" and "not yet High" are not."""

import re
from collections.abc import Iterator, Sequence

from vetrepo.polygraph.claim import Claim, Topic, status_of
from vetrepo.polygraph.clauses import FUNCTION, Clause, words
from vetrepo.records.code import RiskLevel
from vetrepo.records.trust import FunctionFacts

_LEVELS = {
    "critical": RiskLevel.CRITICAL,
    "high": RiskLevel.HIGH,
    "moderate": RiskLevel.MODERATE,
    "medium": RiskLevel.MODERATE,
    "low": RiskLevel.LOW,
}
_WORD = words("|".join(_LEVELS))
_BAND = r"rating|label|tag|grade|band|category|tier|bracket|class(?:ification)?|badge|flag|status|verdict|zone|bucket"
_RATED_BEFORE = words(
    r"(?:rat(?:ed|es?)|class(?:ed|es|if\w+)|label\w*|grade[ds]|marke[d]|marks|flag(?:ged|s)|tag(?:ged|s)|rank(?:ed|s)"
    rf"|listed|lists|assessed|categori[sz]e[ds]|deemed|comes? (?:back|out)|came (?:back|out))"
    rf"(?: it| this \w+| {FUNCTION})?"
    rf"(?: as| at)?(?: an?)? ['\"]?$|(?:risk(?:[ _]level)?|severity|{_BAND})(?: (?:is|of|was)|\"? ?[:=|]) ?['\"]?$"
    rf"|(?:the|its) (?:overall )?(?:risk(?: level)?|{_BAND})(?: (?!of\b|that (?!comes|goes))[^ ,]+){{1,7}} is $"
)
_RATED_AFTER = re.compile(rf"['\"]?(?:[ -]risk)? (?:{_BAND})\b|['\"]?[ -]risk level", re.IGNORECASE)
_RISK_AFTER = re.compile(r"[ -]risk\b(?! (?:of|that|for|to)\b)", re.IGNORECASE)
_OTHER_NOUN = re.compile(
    r"[ -](?:priority|complexity|cost|effort|maint\w+|chance|number|score|value|quality|impact|level of|time)\b", re.I
)
_NOT_THIS_ONE = words(
    r"(?:not|n't|never|neither|nor|no|than|from|unlike|below|above|under|short of|shy of|towards?|near|nearly|almost"
    r"|approach\w+|between|becom\w+|reach\w*|close to"
    r"|(?:down|(?<!add )(?<!adds )up|back) to|instead of|before|after|behind|any|other"
    r"|(?:push|tip|drift|slip|cross|creep|slid|bring|drop|lower|mov)\w*(?: \w+){0,3} (?:in)?to"
    r"|(?:edge|border|threshold|cusp|verge|line) (?:of|for|on|with))(?: (?:yet|quite|even|be|being|rated|as|in|into"
    r"|a|an|the|our|your|of|\w+ (?:or|and)))* ['\"]?$"
)
_OTHERS_AFTER = re.compile(
    r"(?:[ -](?:risk|rated))?(?:(?:,| and| or) \w+)?(?:[ -]risk)? (?:ones|items|functions|findings|methods|issues|cases"
    r"|starts|begins|territory|threshold|would)\b",
    re.IGNORECASE,
)
_NOT_NOW = words(r"would|will|could|might|^(?:an?|any)|those|(?:code|functions?|methods?) rated")
_IT_IS = words(rf"(?:it|this|{FUNCTION})(?: is|'s)(?: really| actually)?(?: an?)? $")
_LIST_OF_LEVELS = words(rf"(?:(?:{'|'.join(_LEVELS)})(?:,? and |,? or |, | ?/ ?| to )){{1,3}}(?:{'|'.join(_LEVELS)})")
_END_OF_SCALE = words(
    rf"(?:in|into|at|has|gets|earns) the (?:(lowest|safest|bottom)|highest|top|worst)(?: \w+){{0,4}} (?:{_BAND})s?"
)
_PART_OF_SCALE = re.compile(r"\d+(?:(?: to | ?[–-] ?)\d+| (?:and|or) (?:up|above|more|over))(?: \w+){0,3}:? $")


def ratings(text: str) -> Iterator[re.Match[str]]:
    """Every word that stands as the name of a level, whoever it is given to."""
    for word in _WORD.finditer(text):
        before, after = text[: word.start()], text[word.end() :]
        capitalised = word[0][0].isupper() and (before.strip() or not re.match(r" (?!is )[a-z]", after))
        is_label = (capitalised or _RATED_BEFORE.search(before)) and not _labels_something_else(before, after)
        if is_label or _RATED_AFTER.match(after) or _RISK_AFTER.match(after):
            yield word


def _labels_something_else(before: str, after: str) -> bool:
    return bool(_OTHER_NOUN.match(after) or re.search(r"(?i)(?:priority|effort|urgency|impact|ility)\W+$", before))


def check_levels(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    stated = [(clause, word) for clause in clauses for word in ratings(clause.text) if _is_given(clause, word)]
    is_named = any(_LEVELS[word[0].lower()] is function.risk_level for _, word in stated)
    if not is_named:
        yield from _check_ends_of_scale(clauses, function)
    for clause, word in stated:
        holds = _LEVELS[word[0].lower()] is function.risk_level
        if holds or (clause.is_actual and not (is_named and _is_loose(clause, word))):
            risk = _RISK_AFTER.match(clause.text, word.end())
            span = clause.passage.cut(word.start(), (risk or word).end()).span
            yield Claim(Topic.LEVEL, span, status_of(holds), f"risk level {function.risk_level}")


def _check_ends_of_scale(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    """A level without its name: "in the lowest band"."""
    for clause in clauses:
        end = _END_OF_SCALE.search(clause.text)
        if end and clause.is_actual and not _NOT_THIS_ONE.search(clause.text, 0, end.start()):
            holds = function.risk_level is (RiskLevel.LOW if end[1] else RiskLevel.CRITICAL)
            span = clause.passage.cut(*end.span()).span
            yield Claim(Topic.LEVEL, span, status_of(holds), f"risk level {function.risk_level}")


def _is_given(clause: Clause, word: re.Match[str]) -> bool:
    listed = any(each.start() <= word.start() < each.end() for each in _LIST_OF_LEVELS.finditer(clause.text))
    before = clause.text[: word.start()].replace("n't", " not")
    listed = listed or bool(_PART_OF_SCALE.search(before))
    return not (listed or _NOT_THIS_ONE.search(before) or _OTHERS_AFTER.match(clause.text, word.end()))


def _is_loose(clause: Clause, word: re.Match[str]) -> bool:
    """Beside the right level, "high-risk code" is tone, "a Low function" is another, and "will be High" a forecast."""
    before = clause.text[: word.start()]
    is_given = _RATED_BEFORE.search(before) or (word[0][0].isupper() and _IT_IS.search(before))
    return not is_given or bool(_NOT_NOW.search(before))
