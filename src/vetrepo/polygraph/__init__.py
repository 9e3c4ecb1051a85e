"""Is an explanation true to the facts? Polygraph reads a model's output, and never calls a chat model."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from vetrepo.english.clauses import Clause, split_clauses
from vetrepo.english.failures import find_failure
from vetrepo.english.passage import Passage
from vetrepo.english.words import unreadable
from vetrepo.errors import UnavailableError
from vetrepo.features import require
from vetrepo.polygraph.circumstances import check_circumstances
from vetrepo.polygraph.claim import Claim
from vetrepo.polygraph.confidence import find_hedges
from vetrepo.polygraph.consistency import consistency
from vetrepo.polygraph.figures import check_figures
from vetrepo.polygraph.levels import check_levels
from vetrepo.polygraph.names import check_names, mask_names
from vetrepo.polygraph.stance import judge_stance, wording
from vetrepo.polygraph.verdict import Reading, conclude, quote
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.records.trust import ClaimStatus, FunctionFacts, TrustReport
from vetrepo.settings import Settings

if TYPE_CHECKING:
    from vetrepo.polygraph.tone.head import ToneReader

__all__ = ["Polygraph"]

LONGEST = 6_000  # characters; an explanation is a paragraph, and a model that loops can write a book


class Polygraph:
    """Make one and keep it. It is cheap to make, and safe to share between threads."""

    def __init__(self, settings: Settings, progress: Progress = silent) -> None:
        self._settings, self._progress = settings, progress
        self._loading = threading.Lock()
        self._reader: ToneReader | None = None
        self._no_reader: str | None = None  # why not

    def check(self, text: str, function: FunctionFacts, samples: Sequence[str] = ()) -> TrustReport:
        """`samples` are other explanations of the same function by the same model. No text makes it raise."""
        passage = _masked(text, function)
        clauses = split_clauses(passage)
        reader = self._load_reader()
        foreign = [passage.cut(*span) for span in unreadable(passage.text)]
        actual = [clause for clause in clauses if clause.is_actual and not _is_mostly(foreign, clause)]
        tones = dict(zip(actual, reader.read([wording(each.text) for each in actual]), strict=True)) if reader else {}
        stance = judge_stance(tones, function.risk_level)
        rambling = [each for each in actual if reader and not reader.reads_whole(wording(each.text))]
        return conclude(
            Reading(
                text=text,
                claims=[*_check_facts(clauses, function), *check_circumstances(clauses, tones), *stance.claims],
                hedges=find_hedges(passage),
                consistency=_consistency(passage, samples, function),
                sentiment=stance.sentiment if reader else None,
                failure=find_failure(passage),
                abstentions=[
                    *filter(None, [self._no_reader]),
                    *[f"Only its first {LONGEST:,} characters were read."] * (len(text) > LONGEST),
                    *(f"{quote(text, each.span)} could not be read as English." for each in foreign[:1]),
                    *(f"{quote(text, each.passage.span)} runs on too long to be read whole." for each in rambling[:1]),
                ],
            )
        )

    def _load_reader(self) -> "ToneReader | None":
        with self._loading:
            if not (self._reader or self._no_reader):
                try:
                    require("polygraph", self._settings, self._progress)
                    from vetrepo.polygraph.tone.head import ToneReader

                    self._reader = ToneReader(self._settings, self._progress)
                except UnavailableError as error:
                    self._no_reader = f"The tone was not judged: {error}"
                    self._progress(Update(f"Polygraph can give REVIEW at best: {error}", lasting=True))
        return self._reader


def _masked(text: str, function: FunctionFacts) -> Passage:
    return mask_names(Passage.of(text[:LONGEST]), function)


def _is_mostly(stretches: Sequence[Passage], clause: Clause) -> bool:
    within = {origin for stretch in stretches for origin in stretch.origins}
    return 2 * len(within.intersection(clause.passage.origins)) > len(clause.text)


def _check_facts(clauses: Sequence[Clause], function: FunctionFacts) -> list[Claim]:
    return [*check_names(clauses, function), *check_figures(clauses, function), *check_levels(clauses, function)]


def _consistency(passage: Passage, samples: Sequence[str], function: FunctionFacts) -> float | None:
    others = [_masked(sample, function) for sample in samples if sample.strip()]
    disagreeing = sum(
        any(claim.status is ClaimStatus.CONTRADICTED for claim in _check_facts(split_clauses(other), function))
        for other in others
    )
    return consistency([passage, *others], disagreeing)
