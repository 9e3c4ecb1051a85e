"""A rule on one kind of sighting from the review of the code."""

from collections.abc import Iterator
from dataclasses import dataclass

from vetrepo.records.assessment import Severity
from vetrepo.records.review import ReviewFacts, Sighting
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, Rule
from vetrepo.text import one_line

_WITHIN = "\0"
_ONE, _SEVERAL = {"s": "", "is": "is"}, {"s": "s", "is": "are"}


@dataclass(frozen=True)
class Pattern:
    name: str
    severity: Severity
    says: str
    """A sentence with places for a sighting's `within`, `subject` and `detail`; `s` and `is` agree with the subject."""
    reason: str
    fix: str

    def sentences(self, facts: ReviewFacts) -> list[tuple[str, list[Sighting]]]:
        """Sightings that differ only in where they lie share one."""
        alike: dict[str, list[Sighting]] = {}
        for each in facts.sightings:
            if each.kind == self.name:
                number = _SEVERAL if "` and " in each.subject else _ONE
                sentence = self.says.format(within=_WITHIN, subject=each.subject, detail=each.detail, **number)
                alike.setdefault(sentence, []).append(each)
        return [
            (one_line(sentence.replace(_WITHIN, listed(dict.fromkeys(it.within for it in seen), 5)), 700), seen)
            for sentence, seen in alike.items()
        ]

    @property
    def rule(self) -> Rule:
        return Rule(self.name, self.severity, self.reason, self.fix, False, self._check)

    def _check(self, results: Results) -> Iterator[Hit]:
        if not (review := results.review) or not (sentences := self.sentences(review.facts)):
            return
        message, told = sentences[0]
        if more := review.facts.counts[self.name] - len(told):
            message += f" {more:,} more {'place is' if more == 1 else 'places are'} like it."
        places = [each.location for _, seen in sentences for each in seen if each.location]
        # A library's tests say more of it than a pattern can, and its callers may be meant to take the care.
        yield Hit(message, review.id, places, Severity.LOW if review.facts.shape == "library" else told[0].severity)
