"""The words of a text that no statement came from, so that one true figure cannot vouch for what is said beside it."""

import re
from collections.abc import Callable, Iterable

from vetrepo.english.numbers import read_numbers
from vetrepo.english.vocabulary import pattern, word_list

_WORD = re.compile(r"[^\W_]+(?:[.,]\d+)*|[^\s\x00-\x7f‘’“”–—…]")
_PART_END = r"[,;:.!?](?!\d)|[—–(]| - |\b{conjunction}\b"
_NONSENSE = "qqq"


def unread_words(text: str, read: Callable[[str], object], names: Iterable[str]) -> list[str]:
    """A word was read if the reading comes out otherwise with nonsense in its place. `names` need no reading."""
    reading = read(text)
    qualifiers = {at for number in read_numbers(text) for at in range(number.start, number.at)}
    joining = word_list("joining").union(*(_WORD.findall(name.lower()) for name in names))
    unread, start = [], 0
    for end in (*(found.start() for found in pattern(_PART_END).finditer(text)), len(text)):
        part = [it for it in _WORD.finditer(text, start, end) if it.start() not in qualifiers]
        part = [it for it in part if it[0].lower() not in joining]
        left = [it[0] for it in part if read(text[: it.start()] + _NONSENSE + text[it.end() :]) == reading]
        unread += left if len(left) == len(part) else [it for it in left if it.lower() not in word_list("naming")]
        start = end
    return unread
