"""A README, and which of its sentences speak of the project as it is today."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from vetrepo.documents.claims import is_generated
from vetrepo.documents.passages import Passage, passages_of

NAMES = ("readme.md", "readme.markdown", "readme.rst", "readme.txt", "readme")
_LONGEST = 100_000
_MOST_PASSAGES = 3000
_OPENING = 6  # lines of prose, in which a generator's words are looked for
_NOT_THE_PRESENT = re.compile(
    r"road ?map|to-? ?dos?\W*$|future|planned|upcoming|coming|next steps|improve|enhancement|wish|ideas"
    r"|backlog|propos|limitation|known issues"
    r"|compar|\bvs\b|alternative|related|similar|see also|prior art|change ?log|history|release notes|news"
    r"|credit|acknowledg|thanks|sponsor|inspir|migrat|upgrad|non-goals|faq|bonus|nice to have|out of scope|criteria"
    r"|challenge|the task|assignment|desafio|melhorias|pr[oó]ximos|resources|references|learn more"
)
_HEDGE = re.compile(
    r"\b(?:not?|never|without|instead|unlike|planned|plans?|will|would|could|should|may|might|soon|todo|wip|future|later"
    r"|if|optional(?:ly)?|consider|recommended|formerly|previously"
    r"|(?<!at )once|used to|aims?|goal|target|must|e\.g|such as"
    r"|for example|in progress|removed|deprecated|inspired|similar|like|than|n[aã]o)\b|n[’']t\b|\[ \]|🚧|❌|⬜",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[a-z)][.!?])\s(?=[A-Z])")


@dataclass(frozen=True)
class Readme:
    path: str
    passages: list[Passage]  # without plans, comparisons and credits

    def assertions(self) -> Iterator[tuple[Passage, str]]:
        """Each sentence, or line of one, that is neither a plan, a denial, a condition nor a comparison."""
        for passage in self.passages:
            if passage.language is not None or (passage.listed and _is_hedged_lead(passage.lead)):
                continue
            whole = _SENTENCE_END.split(passage.paragraph)
            for part in filter(str.strip, _SENTENCE_END.split(passage.text)):
                if not is_hedged(next((sentence for sentence in whole if part in sentence), part)):
                    yield passage, part


@lru_cache(maxsize=16)  # each line of a sentence asks about all of it
def is_hedged(text: str) -> bool:
    return bool(_HEDGE.search(text))


def read_readme(path: str, text: str) -> Readme | None:
    """What a project generator wrote is no claim of the author's, so a README may come to nothing."""
    passages = passages_of(path, text[:_LONGEST])[:_MOST_PASSAGES]
    opening = [each for each in passages if each.text.strip()][:_OPENING]
    if generated := next((each for each in opening if is_generated(each.paragraph)), None):
        passages = passages[: passages.index(generated)]
        if not any(len(each.text.split()) > 4 for each in passages):
            return None
    present = [each for each in passages if not any(map(_NOT_THE_PRESENT.search, each.headings))]
    return Readme(path, present) if passages else None


def _is_hedged_lead(lead: str) -> bool:
    introduces = lead.rstrip().endswith(":") or len(lead) < 40
    return introduces and len(lead) > 4 and bool(is_hedged(lead[-120:]) or _NOT_THE_PRESENT.search(lead[-120:].lower()))
