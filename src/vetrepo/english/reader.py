"""One clause in, typed statements out: each number bound to the metric that its words name, and each yes or no."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from vetrepo.english.numbers import NUMBER, Kind, Number, read_numbers
from vetrepo.english.vocabulary import NEXT, WORDS, Term, pattern

T = TypeVar("T", bound=Term)

_LINK = r"(?:[:=|(,~—–-]|\b{link}) ?$|^ ?$"
# In "585 of 590 tests pass", the verb belongs to the first number alone.
_WHOLE = re.compile(
    r"(N(?: (?:out )?of (?:the |its )?|/)#(?: (?:\w+ )??(?:tests?(?: files)?|functions?|dependenc\w+))?).*"
)


@dataclass(frozen=True)
class Figure(Generic[T]):
    term: T | None  # None if the words around the number bind it to none
    number: Number
    start: int  # of the words that state it
    end: int


@dataclass(frozen=True)
class Assertion(Generic[T]):
    term: T
    value: bool | None  # None for "we could not tell whether…"
    start: int
    end: int


def figures(clause: str, terms: Sequence[T]) -> Iterator[Figure[T]]:
    """Of the terms that fit, the first is meant."""
    numbers = list(read_numbers(clause))
    for number in numbers:
        bound = _by_name_or_unit(clause, number, terms) if number.kind is Kind.COUNT else None
        bound = bound or _by_phrase(clause, number, numbers, terms) or _by_lead(clause, number, terms)
        yield bound or Figure(None, number, number.start, number.end)


def assertions(clause: str, terms: Sequence[T]) -> Iterator[Assertion[T]]:
    """Words that one term has read are not read again."""
    unread = clause
    for term in terms:
        for wordings, affirms in ((term.denied, False), (term.affirmed, True)):
            for match in pattern(rf"\b(?:{wordings})\w*").finditer(unread):
                start, end = match.span()
                doubted = WORDS.doubt.search(clause, 0, start) or NEXT.doubt_after.match(clause, end)
                negated = bool(NEXT.negation.search(clause, 0, start))
                yield Assertion(term, None if doubted else affirms != negated, start, end)
                unread = unread[:start] + "·" * (end - start) + unread[end:]


def _by_name_or_unit(text: str, number: Number, terms: Sequence[T]) -> Figure[T] | None:
    def found(match: re.Match[str], start: int, end: int) -> Figure[T]:
        return Figure(terms[(match.lastindex or 0) - 1], number, start, end)

    units = pattern(rf"[ -]{{adjective}}{{0,3}}?(?:{'|'.join(f'({term.unit})' for term in terms)})\b")
    names = pattern(rf"(?<!\w)(?:{'|'.join(f'({term.name})' for term in terms)})(?!\w)")
    before, is_one = text[: number.start], number.in_words and number.value == 1
    if not terms or NEXT.percent.match(text, number.end):
        return None
    if unit := units.match(text, number.end):
        # "One branch can break another" counts nothing.
        return None if is_one and not WORDS.counting.search(before) else found(unit, number.start, unit.end())
    last = next(reversed([*names.finditer(before)]), None)
    if not last or NUMBER.search(before, last.end()):
        link = pattern("{link_after}").match(text, number.end)
        name = link and names.match(text, link.end())
        return found(name, number.start, name.end()) if name and not is_one else None
    between = before[last.end() :]
    is_close = pattern("{close_link}").fullmatch(between) and not NEXT.ratio.match(text, number.end)
    is_linked = is_close or (_stands_alone(text, number) and pattern(_LINK).search(between))
    return found(last, last.start(), number.end) if is_linked else None


def _by_phrase(text: str, number: Number, numbers: Sequence[Number], terms: Sequence[T]) -> Figure[T] | None:
    for each in reversed(numbers):
        mark = ("#" if each is number else "N") + ("%" if each.kind is Kind.SHARE else "")
        text = text[: each.start] + mark + text[each.end :]
    marked = _WHOLE.sub(r"\1", text)
    term = next((term for term in terms if pattern(term.phrase, 0).search(marked)), None)
    return Figure(term, number, number.start, number.end) if term and number.kind is not Kind.MULTIPLE else None


def _by_lead(text: str, number: Number, terms: Sequence[T]) -> Figure[T] | None:
    for term in terms if number.kind is Kind.COUNT and _stands_alone(text, number) else ():
        lead = pattern(rf"(?<!\w)(?:{term.lead}) $").search(text, 0, number.start)
        if lead and not (term.digits_only and number.in_words):
            return Figure(term, number, lead.start(), number.end)
    return None


def _stands_alone(text: str, number: Number) -> bool:
    """No noun follows, which the number might count."""
    return bool(pattern(r"$|[^\w %-]| [^\w%]| {no_noun}\b", 0).match(text, number.end))
