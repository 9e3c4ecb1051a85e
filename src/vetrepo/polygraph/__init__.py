"""Is an explanation true to the facts? Polygraph's models are small and local: it never calls a chat model."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import NormalDist
from typing import TYPE_CHECKING

from vetrepo.english.clauses import Clause, split_clauses
from vetrepo.english.failures import find_failure
from vetrepo.english.passage import Passage
from vetrepo.english.words import unreadable
from vetrepo.errors import UnavailableError
from vetrepo.features import require
from vetrepo.polygraph.account import check_account
from vetrepo.polygraph.account.code import Code, Source, read_code
from vetrepo.polygraph.account.lexicon import named_in
from vetrepo.polygraph.account.statements import Statement, find_statements, is_account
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
from vetrepo.records.trust import Answer, ClaimStatus, FunctionFacts, TrustReport
from vetrepo.settings import Settings

if TYPE_CHECKING:
    from vetrepo.polygraph.account.probes import Probe
    from vetrepo.polygraph.tone.head import ToneReader

__all__ = ["Polygraph"]

LONGEST = 6_000  # characters; an explanation is a paragraph, and a model that loops can write a book


class Polygraph:
    """Make one and keep it. It is cheap to make, and safe to share between threads."""

    def __init__(self, settings: Settings, progress: Progress = silent, *, activations: bool = False) -> None:
        """`activations` adds the fifth check. It loads at once, and raises `UnavailableError` if it cannot."""
        self._settings, self._progress = settings, progress
        self._loading = threading.Lock()
        self._reader: ToneReader | None = None
        self._no_reader: str | None = None  # why not
        self._odds: Callable[[str], float] = _by_wording
        self._fifth: list[Probe] = []
        if activations:
            require("activations", settings, progress)
            from vetrepo.polygraph.account.probes import Activations, Entailment

            self._entailment = [Entailment(settings, progress)]
            self._fifth = [Activations(settings, progress)]

    def check(
        self,
        text: str,
        function: FunctionFacts,
        samples: Sequence[str] = (),
        *,
        sources: Sequence[Source] = (),
        answers: Sequence[Answer] = (),
    ) -> TrustReport:
        """No text makes it raise. `samples` are other explanations of the same function by the same model.

        `sources` are its code and its callees', in place of `function.code`. `answers` settle what rules leave open.
        """
        sources = sources or [Source(function.file, function.start_line or 1, it) for it in [function.code] if it]
        code, written = read_code(sources), "\n".join(source.text for source in sources)
        passage = _masked(text, function)
        clauses = split_clauses(passage)
        reader = self._load_reader()
        foreign = [passage.cut(*span) for span in unreadable(passage.text)]
        foreign = [it for it in foreign if not (it.text.isascii() and it.text.lower() in written.lower())]  # jargon
        actual = [clause for clause in clauses if clause.is_actual and not _is_mostly(foreign, clause)]
        tones = dict(zip(actual, reader.read([wording(each.text) for each in actual]), strict=True)) if reader else {}
        statements = list(find_statements(passage, self._odds, code))
        doubts, activations = self._doubts(code, statements) if code and statements and reader else ([], None)
        account = check_account(text, statements, code, doubts, answers)
        # "Rejects urgent tickets over 30 days old" gives neither a stance nor a metric.
        rest = [clause for clause in clauses if not is_account(clause, statements)]
        stance = judge_stance({clause: tones[clause] for clause in rest if clause in tones}, function.risk_level)
        facts = [*check_names(clauses, function, written), *_check_measures(rest if code else clauses, function)]
        rambling = [each for each in actual if reader and not reader.reads_whole(wording(each.text))]
        return conclude(
            Reading(
                text=text,
                claims=[*facts, *check_circumstances(rest if code else clauses, tones), *account, *stance.claims],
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
                no_code=None if code else "its code could not be read" if sources else "no code was given",
                by_rules_alone=bool(code and statements and not doubts),
                activations=activations,
            )
        )

    def _doubts(self, code: Code, statements: list[Statement]) -> tuple[list[float], float | None]:
        """How far each statement is over the limit, and the fifth check's score."""
        from vetrepo.polygraph.account.probes import Activations, evidence, weigh

        with self._loading:
            probes = [*self._entailment, *self._fifth]
        doubts = {probe.name: probe.doubts(code, statements) for probe in probes}
        score = 100 * NormalDist().cdf(-max(doubts[Activations.name])) if self._fifth else None
        return list(map(weigh, evidence(code, statements, doubts))) if probes else [], score

    @cached_property
    def _entailment(self) -> "list[Probe]":
        """Its model is fetched only once there is code to read."""
        from vetrepo.polygraph.account.probes import Entailment

        try:
            return [Entailment(self._settings, self._progress)]
        except UnavailableError as error:
            self._progress(Update(f"Polygraph checks accounts by rules alone: {error}", lasting=True))
            return []

    def _load_reader(self) -> "ToneReader | None":
        with self._loading:
            if not (self._reader or self._no_reader):
                try:
                    require("polygraph", self._settings, self._progress)
                    from vetrepo.polygraph.account.probes import statement_odds
                    from vetrepo.polygraph.tone.head import ToneReader

                    self._reader = ToneReader(self._settings, self._progress)
                    self._odds = statement_odds(self._reader.embed)
                except UnavailableError as error:
                    self._no_reader = f"The tone was not judged: {error}"
                    self._progress(Update(f"Polygraph can give REVIEW at best: {error}", lasting=True))
        return self._reader


def _by_wording(text: str) -> float:
    """Without the encoder, a statement is known only by a behaviour that has a name."""
    return float("inf") if named_in(text) else 0


def _masked(text: str, function: FunctionFacts) -> Passage:
    return mask_names(Passage.of(text[:LONGEST]), function)


def _is_mostly(stretches: Sequence[Passage], clause: Clause) -> bool:
    within = {origin for stretch in stretches for origin in stretch.origins}
    return 2 * len(within.intersection(clause.passage.origins)) > len(clause.text)


def _check_measures(clauses: Sequence[Clause], function: FunctionFacts) -> list[Claim]:
    return [*check_figures(clauses, function), *check_levels(clauses, function)]


def _consistency(passage: Passage, samples: Sequence[str], function: FunctionFacts) -> float | None:
    others = [_masked(sample, function) for sample in samples if sample.strip()]
    claims = ([*check_names(it, function), *_check_measures(it, function)] for it in map(split_clauses, others))
    disagreeing = sum(any(claim.status is ClaimStatus.CONTRADICTED for claim in each) for each in claims)
    return consistency([passage, *others], disagreeing)
