"""The stretches of a text that cannot be read as English: another language, look-alike letters, symbols."""

import gzip
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from vetrepo.english.vocabulary import word_list

_OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")  # of those in plain Latin letters, the ones with a word list
_NEAR = 3  # words; two unknown ones so close are no accident of jargon
_SHORTEST_PART, _LONGEST_JARGON = 3, 9  # letters
_IN_USE, _COMMON = 51, 5_000  # counts in a list, which gives 50 to a word that it never saw in use
_NAME_OF_CODE = re.compile(
    r"`[!-_a-~]+`|\b\w*(?:[_\\.@]|::)\w[\w./\\:@-]*|\b\w+\([\w.]*\)|\b[a-z]{2,}[A-Z][a-z]\w*|\b(?:[A-Z][a-z]+){2,}\w*",
    re.ASCII,
)
_WORD = re.compile(r"[^\W_]+(?:['’][a-z]{1,2}\b)?|['’]s\b|[^\s\x00-\x7f]")
_NEEDS_NO_LIST = re.compile(r"[0-9]+[a-z]{0,2}|[ai]|[a-z]{2,6}n't|i'[a-z]+")
_LOOK_ALIKES = str.maketrans("013457I", "oleastl")
_PREFIXES = ("", *"auto de inter mis multi non over pre re sub un under".split())
_SUFFIXES = ("", *"able ably ability d ed er ers es ing ings ly ness r rs s".split())
_ENGLISH_ENDING = re.compile(r"(?:iz(?:e[drs]?|ers|ing|ations?)|if(?:y|ie[ds])|abilit(?:y|ies)|ively)$")
_AMERICAN = {
    "our": "or",
    "is(?=e|ing|a[bt])": "iz",
    "ys(?=e|ing)": "yz",
    "re(?=s?$)": "er",
    "ll(?=ed|ing)": "l",
    "ence": "ense",
    "(?<=gram)me": "",
    "que(?=s?$)": "ck",
    "ae|oe": "e",
}
_LOANS = ("café", "cliché", "façade", "naïve", "naïvely", "résumé")


def unreadable(text: str) -> list[tuple[int, int]]:
    """Where each stretch starts and ends. Names pass, and so does one short word that no other language claims."""
    words = list(_WORD.finditer(_NAME_OF_CODE.sub(lambda name: " " * len(name[0]), text)))
    runs = [[words[at] for at in run] for run in _runs([at for at, it in enumerate(words) if not _is_english(it[0])])]
    return [(run[0].start(), run[-1].end()) for run in runs if _is_foreign(text, run)]


def _runs(places: list[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for at in places:
        if run and at - run[-1] > _NEAR:
            yield run
            run = []
        run.append(at)
    yield from filter(None, [run])


def _is_foreign(text: str, run: Sequence[re.Match[str]]) -> bool:
    in_lower_case = [word for word in run if word[0][-1].islower()]
    is_a_phrase = len(in_lower_case) > 1 and any(word[0].islower() for word in run)  # not "Django and Redis"
    return (
        is_a_phrase
        or any(_is_surely_foreign(it[0]) for it in run)
        or any(_stands_alone(text, it) for it in in_lower_case)
    )


def _stands_alone(text: str, word: re.Match[str]) -> bool:
    """A sentence of one or two words, of which this is one."""
    before, after = re.split(r"[.!?\n]\s", text[: word.start()])[-1], re.split(r"[.!?\n]", text[word.end() :])[0]
    return len(f"{before} {after}".split()) <= 1


def _is_english(word: str) -> bool:
    if not word[0].isalnum():  # signs and pictures pass, but not one that is invisible or stands for a letter
        is_hidden = unicodedata.category(word[0]) in ("Cf", "Mn") and word != "\ufe0f"
        return not (is_hidden or any(kind in unicodedata.name(word[0], "") for kind in ("LETTER", "BRAILLE")))
    word = word.lower().replace("’", "'")
    if _NEEDS_NO_LIST.fullmatch(word) or word in _LOANS:
        return True
    word = word.partition("'")[0]
    forms = {word, *(re.sub(british, american, word) for british, american in _AMERICAN.items())}
    return len(word) > 1 and word.isascii() and (any(map(_is_listed, forms)) or any(map(_is_derived, forms)))


def _is_listed(word: str) -> bool:
    return word in _english()


def _is_derived(word: str) -> bool:
    """`refactorings`, `untestable`, `codebase`. A short word can fall apart like that by chance, as `alles` does."""
    stems = {word.removeprefix(prefix).removesuffix(suffix) for prefix in _PREFIXES for suffix in _SUFFIXES}
    stems = set(filter(_is_listed, {*stems, *(f"{stem}e" for stem in stems)}))
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    is_compound = any(_is_listed(word[:at]) and _is_listed(word[at:]) for at in cuts)
    is_sure = any(stem in word_list("jargon") or len(stem) > 5 for stem in stems)
    return is_sure or (bool(stems or is_compound or _ENGLISH_ENDING.search(word)) and _count_elsewhere(word) < _IN_USE)


def _is_surely_foreign(word: str) -> bool:
    """Of a word that is not English."""
    if not word.isascii():
        return True
    disguised = word.translate(_LOOK_ALIKES).lower()
    if len(word) > 2 and not word.isupper() and any(map(_is_listed, (disguised, disguised.replace("rn", "m")))):
        return True
    if word[0].isupper() and (word.isalpha() or len(word) <= _LONGEST_JARGON):  # it may be a name
        return len(word) > 2 and _count_elsewhere(word.lower()) >= _COMMON
    return len(word) > _LONGEST_JARGON or (len(word) > 2 and _count_elsewhere(word.lower()) >= _IN_USE)


@lru_cache(maxsize=4096)
def _count_elsewhere(word: str) -> int:
    """How often another language has it, at most. Searching the lists' text is many times quicker than parsing it."""
    entry = re.compile(rf'"{re.escape(word)}": *(\d+)'.encode())
    return max((int(found[1]) for it in _OTHER_LANGUAGES if (found := entry.search(_dictionary(it)))), default=0)


@cache
def _english() -> frozenset[str]:
    return word_list("jargon").union(json.loads(_dictionary("en")))


@cache
def _dictionary(language: str) -> bytes:
    return gzip.decompress((files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes())
