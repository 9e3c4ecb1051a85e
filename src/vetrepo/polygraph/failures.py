"""Text that is no explanation at all: a provider's error message, or a model's refusal."""

from vetrepo.polygraph.clauses import words
from vetrepo.polygraph.passage import Passage, Span

_FAILURE = words(
    r"^\W*(?:\w+ )?\w*(?:error|exception)(?: code)?(?=:| \d{3}\b)|(?:http|status|code):? [45]\d\d|traceback \(most"
    r"|resource_exhausted|rate[ _]limit\w* (?:exceeded|reached)|quota (?:exceeded|exhausted)|exceeded your"
    r"|too many requests|(?:invalid|incorrect|missing) api key|api key (?:is )?(?:not valid|invalid|expired)"
    r"|(?:request|connection|call) (?:timed out|refused|was blocked)|service unavailable|please (?:try again|retry)"
    r"|(?:could not|couldn't|unable to|failed to) (?:generate|produce) (?:an? |the )?(?:explanation|response|summary)"
    r"|explanation (?:is )?(?:unavailable|not available|failed)|as an ai\b"
    r"|i(?: cannot| can't|(?: am|'m) (?:unable|not able) to) (?:help|assist|provide|assess|explain|analy[sz]e|comply)"
)


def find_failure(passage: Passage) -> Span | None:
    found = _FAILURE.search(passage.text)
    return passage.cut(*found.span()).span if found else None
