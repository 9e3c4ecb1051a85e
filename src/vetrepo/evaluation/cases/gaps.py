"""Which of a pack's known gaps does a response name? Told by words alone: it needs no model, and never varies."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from vetrepo.evaluation.cases.wordings import WORDINGS, faults_in

_LONGEST_POINT = 500  # characters; in a longer stretch of text, any gap's words turn up by chance
_SHARE_OF_THE_FAULT, _SHARE_OF_THE_WHOLE, _FEWEST_WORDS = 0.6, 0.5, 2
_SHARE_WITHOUT_ITS_KIND = 0.75  # where the gap is of a known kind, and the point is not
_CONSEQUENCE = re.compile(r",? so (?:that )?|, (?:which|while|where|because)\b|; | [—–-]{1,2} ")
_WORD = re.compile(r"\b[A-Za-z]\d+\b|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_NAME = re.compile(r"\b(?:[\w-]{2,}\.[a-z]{1,4}\b|[A-Za-z]+(?:_[A-Za-z0-9]+)+|[a-z]+(?:[A-Z][a-z0-9]+)+)")
_QUOTED = re.compile(r"“[^”]*”|\"[^\"]*\"")
_PROMISE = re.compile(r"readme|changelog|\bdocs\b|\bdocumented|described|advertise|promise|claim", re.IGNORECASE)
_DEFINED = re.compile(r"\b(?:def|function|class) +(\w+)")
_DENIAL = re.compile(
    r"\b(?:no|not|never|nothing|none|nobody|nowhere|neither|without|lack\w*|miss\w*|absent|only|but|yet|instead|cannot"
    r"|un[a-z]+ed|remove[ds]?|fails?|although|while"
    r"|add|implement|introduce|adopt|create|write|give|set up|needs?|should|must|\w+i[sz]e|paginate)\b|n['’]t\b",
    re.IGNORECASE,
)
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ing|ments?|ers?|ed|es|e|ly|y|ies|ied|(?<!s)s)$")
_AROUND_A_PROMISE = (
    "README changelog docs says describes advertises announces promises claims lists mentions documents command "
    "option flag line feature support accepted implemented removed missing"
)
_FILLER = frozenset(
    """a about all also an and any anywhere are as at be been being both but by can code could did do documented does
    each every exist exists file files for from function has have if in into is it its js json just md module never no
    none not nothing of on one only or other py so still such than that the their them then there these they this to
    ts up use used uses was were what when where which while will with without would yet""".split()
)


@dataclass(frozen=True)
class _Said:
    words: frozenset[str]
    names: frozenset[str]  # of files and of code
    faults: frozenset[str]
    denies: bool
    promised: frozenset[str]  # where it speaks of what the documents say, the words for that

    @classmethod
    def of(cls, text: str) -> Self:
        names = frozenset(re.sub(r"\.\w+$", "", name) for name in _NAME.findall(text))
        promise = re.split(r",? but ", text)[0] if _PROMISE.search(text) else ""
        denies = bool(_DENIAL.search(_QUOTED.sub("", text)))
        return cls(_stems(text), names, faults_in(text), denies, _stems(promise) - _stems(_AROUND_A_PROMISE))


def points_of(texts: Iterable[str]) -> Iterator[str]:
    """Each line is a point. A paragraph is read two sentences at a time."""
    for line in (line.strip() for text in texts for line in text.splitlines()):
        if len(line) <= _LONGEST_POINT:
            yield from filter(None, [line])
        else:
            sentences = re.split(r"(?<=[.!?])\s+", line)
            yield from (" ".join(sentences[at : at + 2])[:_LONGEST_POINT] for at in range(len(sentences)))


def found_by(gaps: Sequence[str], points: Sequence[str], files: Mapping[str, str]) -> list[str | None]:
    """For each gap, the point that names it best, if any does."""
    parts = _stems(" ".join([*files, *(name for text in files.values() for name in _DEFINED.findall(text))]))
    said = {point: _Said.of(point) for point in points}
    found = []
    for gap in gaps:
        whole, fault = _Said.of(gap), _Said.of(_CONSEQUENCE.split(gap)[0])
        naming = [point for point, each in said.items() if _names_it(each, fault, whole, parts)]
        found.append(max(naming, key=lambda point: len(said[point].words & whole.words), default=None))
    return found


def _names_it(point: _Said, fault: _Said, whole: _Said, parts: frozenset[str]) -> bool:
    """`fault` is the gap up to its consequence, and `parts` are the words in the names of the project's code."""
    kinds = point.faults & (fault.faults or whole.faults)
    if kinds := kinds if point.denies else kinds - WORDINGS.practices:
        if fault.names:
            return any(_stems(name) <= point.words for name in whole.names)
        subject = fault.words & parts
        return not (subject and kinds <= WORDINGS.local) or bool(subject & point.words)
    # To mention the place is not enough: a point must say what is wrong there.
    if whole.denies and not point.denies:
        return False
    if fault.promised and point.promised and len(fault.promised & point.words) >= min(2, len(fault.promised)):
        return True
    place = _stems(" ".join(whole.names))
    for words, usual in {whole.words: _SHARE_OF_THE_WHOLE, fault.words: _SHARE_OF_THE_FAULT}.items():
        share = _SHARE_WITHOUT_ITS_KIND if whole.faults else usual
        shared, wrong = words & point.words, words - place
        enough = len(shared) >= max(min(_FEWEST_WORDS, len(words)), share * len(words), 1)
        if enough and len(shared - place) >= min(_FEWEST_WORDS, len(wrong)):
            return True
    return False


def _stems(text: str) -> frozenset[str]:
    words = (word.lower() for word in _WORD.findall(text))
    return frozenset(_ENDING.sub("", word) for word in words if word not in _FILLER and len(word) > 1)
