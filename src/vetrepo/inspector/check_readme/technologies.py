"""The technologies and features that a README says the project has."""

import re
from collections.abc import Iterator

from vetrepo.documents.claims import Claim, claims_in
from vetrepo.documents.passages import Passage
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.readme import Readme, Ruling
from vetrepo.records.readme import Statement, Topic, Truth

_TOPICS = {"technology": Topic.TECHNOLOGY, "feature": Topic.FEATURE}
_STACK = re.compile(r"stack|\btech|tecnolog|built with|made with|architecture")
_FEATURES = re.compile(r"feature|highlight|capabilit|funcionalidad")
_OVERVIEW = re.compile(r"^$|about|overview|description|introduction")
_MADE_OF = re.compile(r"\b(?:built (?:with|on|using)|powered by|backed by|written in|made with|uses)\b", re.IGNORECASE)
_OTHERS = re.compile(
    r"\b(?:works? with|compatible|your?|any|etc|ready|easy|easily|can|or|deploy\w{0,4}|host\w{0,3})\b", re.I
)
_OTHER_HALF = re.compile(
    r"\b(?:back|front)[- ]?end (?:repo|code is|is (?:here|available|hosted|in))|\b(?:separate|another|companion) repo"
    r"|\b(?:back|front)[- ]?end (?:part |application |app )?(?:for|of)\b",
    re.IGNORECASE,
)


def check_technologies(readme: Readme, contents: Contents) -> Iterator[Statement]:
    excuse, submodules = contents.is_partial, contents.snapshot.read_text(".gitmodules")
    if any(_OTHER_HALF.search(passage.text) for passage in readme.passages):
        excuse = "The README speaks of a part that is kept elsewhere."
    elif any(it.incomplete and it.path in submodules for it in contents.snapshot.omitted):
        excuse = "It may be in a submodule that is not here."
    for passage, sentence in readme.assertions():
        is_part = _names_parts(passage, sentence)
        if _OTHERS.search(sentence) or not (is_part or (passage.listed and _stands_under(_FEATURES, passage))):
            continue
        for claim in claims_in(sentence):
            if topic := _TOPICS.get(claim.kind):
                is_loose = readme.of_library and topic is Topic.TECHNOLOGY and not is_part
                doubt = excuse or ("It may be something that the library is used with." if is_loose else None)
                yield readme.says(passage, topic, claim.name, _traced(claim, doubt, contents))


def _names_parts(passage: Passage, sentence: str) -> bool:
    """It says what the project is made of."""
    in_overview = all(map(_OVERVIEW.search, passage.headings))
    is_an_entry = passage.listed or ": " in sentence[:30]
    return (is_an_entry and _stands_under(_STACK, passage)) or (in_overview and bool(_MADE_OF.search(sentence)))


def _stands_under(title: re.Pattern[str], passage: Passage) -> bool:
    return any(map(title.search, (*passage.headings, passage.lead[-40:].lower())))


def _traced(claim: Claim, doubt: str | None, contents: Contents) -> Ruling:
    if path := contents.trace_of(claim.traces):
        return Truth.TRUE, f"{path} shows a trace of it. Whether it works was not checked."
    return (Truth.UNCHECKED, doubt) if doubt else (Truth.FALSE, "The code and its dependencies show no trace of it.")
