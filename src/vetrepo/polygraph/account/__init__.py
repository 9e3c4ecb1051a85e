"""Is an account of what a function does true to its code? Rules decide first, then word embeddings, then answers."""

from collections.abc import Iterator, Sequence

from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import WORDS
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.conditions import check_conditions
from vetrepo.polygraph.account.effects import check_effects
from vetrepo.polygraph.account.lexicon import stem, telling
from vetrepo.polygraph.account.meaning import Likeness, foreign_to
from vetrepo.polygraph.account.thresholds import check_thresholds
from vetrepo.polygraph.claim import Claim, Ruling, Topic, status_of
from vetrepo.records.trust import Answer, ClaimStatus

_WORST_FIRST = (ClaimStatus.CONTRADICTED, ClaimStatus.UNSUPPORTED, ClaimStatus.SUPPORTED, ClaimStatus.UNCHECKED)
_SHORTEST_QUOTE = 8


def check_account(
    text: str, statements: Sequence[Passage], code: Code | None, likeness: Likeness | None, answers: Sequence[Answer]
) -> Iterator[Claim]:
    if not code:
        yield from (Claim(Topic.BEHAVIOUR, each.span, ClaimStatus.UNCHECKED) for each in statements)
        return
    answered = {answer.statement: answer for answer in answers if len(answer.quote) >= _SHORTEST_QUOTE}
    foreign = set(foreign_to(code, [each.text for each in statements], likeness)) if likeness else set()
    for statement in statements:
        ruling = rule_on(statement.text, code, is_foreign=statement.text in foreign)
        answer = answered.get(text[slice(*statement.span)])
        if answer and not ruling.place and (place := code.place_of(answer.quote)):
            ruling = Ruling(status_of(answer.holds), "model's reading of the code", place)
        measured = ruling.about
        if place := ruling.place:
            measured = f"{measured} at line {place.line}" + f" of {place.path}" * (place.path != code.sources[0].file)
        yield Claim(Topic.BEHAVIOUR, statement.span, ruling.status, measured, place)


def rule_on(statement: str, code: Code, *, is_foreign: bool = False) -> Ruling:
    if WORDS.motive.search(statement):
        return Ruling(ClaimStatus.UNCHECKED)
    exact = [*check_conditions(statement, code), *check_thresholds(statement, code)]
    rulings = [*exact, *check_effects(statement, code), Ruling(ClaimStatus.UNCHECKED)]
    if is_foreign and not exact:
        rulings.append(Ruling(ClaimStatus.UNSUPPORTED, "code, which has nothing like it"))
    elif len(words := telling(statement)) > 1 and not WORDS.safeguards.search(statement):
        lines = (line for line in code.lines if all(stem(word) in line.stems for word in words))
        rulings += (Ruling(ClaimStatus.SUPPORTED, "same words", line.place) for line in lines)
    if not exact and WORDS.qualifies.search(statement):  # that an effect is there does not show when it happens
        rulings = [each for each in rulings if each.status is not ClaimStatus.SUPPORTED]
    return min(rulings, key=lambda ruling: _WORST_FIRST.index(ruling.status))
