"""Text that is no answer at all: a provider's error message, or a model's refusal."""

from vetrepo.english.passage import Passage, Span
from vetrepo.english.vocabulary import WORDS


def find_failure(passage: Passage) -> Span | None:
    found = WORDS.failure.search(passage.text)
    return passage.cut(*found.span()).span if found else None
