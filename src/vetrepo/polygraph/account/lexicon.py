"""The words that prose and code have in common, and knowledge/behaviours.yaml, which joins those that differ."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from vetrepo import knowledge
from vetrepo.english.vocabulary import Wordings, pattern, word_list

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Za-z][a-z]+|\b[45]\d\d\b")  # an HTTP status says as much as a word
_WORD_OR_FIGURE = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Za-z][a-z]*|\d+(?:\.\d+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ments?|ings?|ie[sd]|ed|es|(?<![su])s|ly|y|e)$")
_SHORTEST_ROOT = 5  # letters


class Behaviour(knowledge.Schema):
    name: str
    said: Wordings
    shown_by: knowledge.Words
    done_by: knowledge.Words = ()
    refuted_by: knowledge.Words = ()
    if_tested: bool = False


class Lexicon(knowledge.Schema):
    behaviours: tuple[Behaviour, ...]
    alike: tuple[knowledge.Words, ...]
    spoken: Mapping[str, str]


def named_in(text: str) -> list[tuple[Behaviour, re.Match[str]]]:
    behaviours = knowledge.load(Lexicon, "behaviours.yaml").behaviours
    return [(each, said) for each in behaviours if (said := pattern(rf"\b(?:{each.said})\b").search(text))]


def words_in(text: str) -> list[str]:
    """`sendHTMLMail` and `send_html_mail` are three words each."""
    return [word.lower() for word in _WORD.findall(text)]


def spoken(token: str) -> list[str]:
    """One token of code, in English."""
    said = knowledge.load(Lexicon, "behaviours.yaml").spoken.get(token)
    return [word.lower() for word in _WORD_OR_FIGURE.findall(token if said is None else said)]


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    root = _ENDING.sub("", re.sub(r"(?<=\w{3})our", "or", word).replace("iz", "is"))
    root = re.sub(r"(?<=^\w\w)(?:ed|ing)$", "e", root)  # used, owing
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", root.removesuffix("at") if len(root) > 6 else root)


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_in(text)))


def telling(text: str) -> list[str]:
    """The words of a statement that would not fit just any function."""
    words = words_in(re.sub(r"\w+n't|'\w+", "", text))
    return [word for word in dict.fromkeys(words) if stem(word) not in _empty() and not word.endswith("ly")]


def is_among(word: str, known: Iterable[str]) -> bool:
    """Whether one of these stems is the word's, is a longer or shorter form of it, or means the same."""
    root, roots = stem(word), _roots(word)
    return any(
        each in roots or (min(len(root), len(each)) >= _SHORTEST_ROOT and (root in each or each in root))
        for each in known
    )


@lru_cache(maxsize=1 << 10)
def _roots(word: str) -> set[str]:
    bare = re.sub(r"^(?:un|non|re|de|in|pre)(?=\w{4})", "", word)
    return {stem(word), stem(bare)} | _alike().get(stem(word), set())


@cache
def _empty() -> frozenset[str]:
    return frozenset(map(stem, word_list("says_little")))


@cache
def _alike() -> Mapping[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for group in knowledge.load(Lexicon, "behaviours.yaml").alike:
        for word in group:
            found[stem(word)] |= set(map(stem, group))
    return found
