"""Is an account of what a function does true to its code? Rules and probes decide together, and then answers."""

from collections.abc import Iterator, Sequence

from vetrepo.english.vocabulary import WORDS, pattern
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.conditions import check_conditions
from vetrepo.polygraph.account.effects import check_effects, is_rightly_denied
from vetrepo.polygraph.account.lexicon import is_among, stem, telling
from vetrepo.polygraph.account.statements import Statement
from vetrepo.polygraph.account.thresholds import check_thresholds
from vetrepo.polygraph.claim import Claim, Ruling, Topic, status_of
from vetrepo.records.trust import Answer, ClaimStatus

_ACCUSING = (ClaimStatus.CONTRADICTED, ClaimStatus.UNSUPPORTED)
_WORST_FIRST = (*_ACCUSING, ClaimStatus.SUPPORTED, ClaimStatus.UNCHECKED)
_MOST_WORDS = 3
_SHORTEST_QUOTE = 8
_PLAIN = r"it(?: [^\s;]*[^\s,;]){2,9}\."  # a short sentence with one clause


def check_account(
    text: str, statements: Sequence[Statement], code: Code | None, doubts: Sequence[float], answers: Sequence[Answer]
) -> Iterator[Claim]:
    """A statement is held against the text if its doubt is above 0. Without `doubts`, the rules decide alone."""
    if not code:
        yield from (Claim(Topic.BEHAVIOUR, each.passage.span, ClaimStatus.UNCHECKED) for each in statements)
        return
    answered = {answer.statement: answer for answer in answers if len(answer.quote) >= _SHORTEST_QUOTE}
    for at, statement in enumerate(each.passage for each in statements):
        ruling = rule_on(statement.text, code)
        if doubts and not _rules_suffice(statement.text, ruling, code):
            ruling = _weighed(ruling, doubts[at])
        answer = answered.get(text[slice(*statement.span)])
        if answer and not ruling.place and (place := code.place_of(answer.quote)):
            ruling = Ruling(status_of(answer.holds), "model's reading of the code", place)
        measured = ruling.about
        if place := ruling.place:
            measured = f"{measured} at line {place.line}" + f" of {place.path}" * (place.path != code.sources[0].file)
        yield Claim(Topic.BEHAVIOUR, statement.span, ruling.status, measured, place)


def rule_on(statement: str, code: Code) -> Ruling:
    if WORDS.motive.search(statement):
        return Ruling(ClaimStatus.UNCHECKED)
    exact = [*check_conditions(statement, code), *check_thresholds(statement, code)]
    rulings = [*exact, *check_effects(statement, code), Ruling(ClaimStatus.UNCHECKED)]
    if len(words := telling(statement)) > 1 and not WORDS.safeguards.search(statement):
        lines = (line for line in code.lines if all(stem(word) in line.stems for word in words))
        rulings += (Ruling(ClaimStatus.SUPPORTED, "same words", line.place) for line in lines)
    if not exact and WORDS.qualifies.search(statement):  # that an effect is there does not show when it happens
        rulings = [each for each in rulings if each.status is not ClaimStatus.SUPPORTED]
    return min(rulings, key=lambda ruling: _WORST_FIRST.index(ruling.status))


def findings(statement: str, code: Code) -> dict[str, float]:
    """What the rules find. They often misread a long sentence, so it is weighed with the probes."""
    missing = sum(not is_among(word, code.stems) for word in telling(statement))
    return {rule_on(statement, code).status.value: 1, "missing words": min(missing, _MOST_WORDS)}


def _rules_suffice(statement: str, ruling: Ruling, code: Code) -> bool:
    if ruling.status in _ACCUSING or ruling.about in ("figure", "condition"):
        return bool(pattern(_PLAIN).fullmatch(statement))
    return is_rightly_denied(statement, code)


def _weighed(ruling: Ruling, doubt: float) -> Ruling:
    if (doubt > 0) == (ruling.status in _ACCUSING):
        return ruling
    return (
        Ruling(ClaimStatus.UNSUPPORTED, "code, as a small model reads it")
        if doubt > 0
        else Ruling(ClaimStatus.UNCHECKED)
    )
