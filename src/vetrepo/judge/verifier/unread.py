"""The words of a claim that no check read, so that one true figure cannot vouch for whatever is said beside it."""

import re
from collections.abc import Callable, Sequence

from vetrepo.english.numbers import read_numbers
from vetrepo.judge.verifier.check import Check, Data

_WORD = re.compile(r"[^\W_]+(?:[.,]\d+)*|[^\s\x00-\x7f‘’“”–—…]")
_PART_END = re.compile(r"[,;:.!?](?!\d)|[—–(]| - |\b(?:and|but|yet|so|while|which|with|(?:al)?though)\b", re.IGNORECASE)
_NONSENSE = "qqq"
_JOINING = frozenset(
    """a across also although among an and are as at be been both but by can could currently did do does for from
    had has have however in including is it its just now of on only out over overall s so still that the their
    them there these they this though to total was were which while with yet app application code codebase commit last
    library project repo repository
    """.split()
)
# These say what was looked at. They pass only beside something that was checked.
_NAMING = frozenset(
    """analysis appears audit authors bugs carries checks commits complexity consists contain contains
    contributors count coverage cyclomatic declared declares deliberate dependencies dependency detected direct
    evidence executed exist exists file files findings finds flagged flags found function functions git history
    holds identified includes injected known level line lines lint linter linting lists made measured
    method mutants mutation mutations package packages per cent percent present product ran rate rated readme
    reported reports risk riskiest run runs runtime scan score shows single source stands statements
    successfully suite test tests unit uses written
    """.split()
)


def unread_words(words: str, read: Callable[[str], Sequence[Check]], functions: Sequence[Data]) -> list[str]:
    """A word was read if the checks come out otherwise with nonsense in its place. `functions` are those it names."""
    checks = read(words)
    qualifiers = {at for number in read_numbers(words) for at in range(number.start, number.at)}
    joining = _JOINING.union(*(_WORD.findall(function["name"].lower()) for function in functions))

    def was_read(word: re.Match[str]) -> bool:
        return read(words[: word.start()] + _NONSENSE + words[word.end() :]) != checks

    unread, start = [], 0
    for end in (*(found.start() for found in _PART_END.finditer(words)), len(words)):
        part = [it for it in _WORD.finditer(words, start, end) if it.start() not in qualifiers]
        part = [it for it in part if it[0].lower() not in joining]
        left = [it[0] for it in part if not was_read(it)]
        unread += left if len(left) == len(part) else [word for word in left if word.lower() not in _NAMING]
        start = end
    return unread
