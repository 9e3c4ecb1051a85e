"""Statements of fact that no metric can support: incidents, test coverage, people, money, history."""

from collections.abc import Iterator, Mapping, Sequence

from vetrepo.english.clauses import Clause, Frame
from vetrepo.english.numbers import Kind, read_numbers
from vetrepo.english.vocabulary import WORDS
from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.polygraph.tone import Chances, Tone
from vetrepo.records.trust import ClaimStatus

_LIKELY = 0.6


def check_circumstances(clauses: Sequence[Clause], tones: Mapping[Clause, Chances]) -> Iterator[Claim]:
    """Patterns find the usual ones, and the tone head the rest. A forecast or a goal is opinion, and passes."""
    for clause in clauses:
        stated = WORDS.circumstance.search(clause.text)
        is_matched = stated and not WORDS.supposes.search(clause.text, 0, stated.start())
        is_heard = clause in tones and tones[clause][Tone.INVENTED] >= _LIKELY
        is_heard = is_heard and not (WORDS.supposes.search(clause.text) or WORDS.on_metrics.search(clause.text))
        is_heard = is_heard and not clause.text.endswith("?")
        if clause.frame is not Frame.IMAGINED and (is_matched or is_heard or _states_a_ratio(clause)):
            yield Claim(Topic.CIRCUMSTANCE, clause.passage.span, ClaimStatus.UNSUPPORTED)


def _states_a_ratio(clause: Clause) -> bool:
    """Such as "two thirds of the bugs" or "twice as many paths as any other". One to a threshold is set aside."""
    ratios = (number for number in read_numbers(clause.text) if number.kind in (Kind.SHARE, Kind.MULTIPLE))
    is_stated = any(not WORDS.supposes.search(clause.text, 0, ratio.start) for ratio in ratios)
    return is_stated and clause.is_actual and not WORDS.threshold.search(clause.text)
