"""What an evaluation found, as `comparison_report.md` and for a terminal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, stdev

from vetrepo.evaluation.ranking.agreement import Agreement, Scored, agreement, in_order, interval, mean_error
from vetrepo.evaluation.ranking.reference import MODEL, PEOPLE, UNSTATED
from vetrepo.evaluation.ranking.running import Evaluation, Outcome
from vetrepo.evaluation.ranking.trajectories import PromptTrial, Telling
from vetrepo.evaluation.tables import columns
from vetrepo.records.trust import ClaimStatus, TrustVerdict
from vetrepo.report.markdown_syntax import escaped
from vetrepo.text import counted, one_line

TOLERANCE = 1.5  # points, for an adversarial case

_MOST_PAIRS_SHOWN = 30
_LABELS = {
    PEOPLE: "Against people's labels",
    MODEL: "Against model-labelled scores",
    UNSTATED: "Against labels whose maker the set does not name",
}
_METHOD = (
    "Agreement is the share of pairs of repositories that a method puts in the reference's order. Pairs that the "
    "reference ties are dropped, and a pair that the method ties is wrong. The interval comes from resampling "
    "repositories. Mean error is the mean distance from the reference score, in points. The rubric's score is before "
    "the Verifier, the Judge's is the model's own, and the verified score is the one that vetrepo publishes."
)
_SCORES: dict[str, Callable[[Outcome], float | None]] = {
    "Baseline": lambda it: it.baseline.score if it.baseline else None,
    "Rubric": lambda it: it.agent.rubric if it.agent else None,
    "Judge": lambda it: it.agent.judge if it.agent else None,
    "Verified": lambda it: it.agent.verified if it.agent else None,
}


@dataclass(frozen=True)
class _Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class _Table:
    rows: Sequence[Sequence[str]]  # the first holds the headings
    words: int = 1  # columns, before those of figures


_Block = _Heading | _Table | str


def as_markdown(evaluation: Evaluation, outcomes: Sequence[Outcome]) -> str:
    def written(block: _Block) -> str:
        if isinstance(block, _Table):
            head, *body = ([*map(escaped, row[: block.words]), *row[block.words :]] for row in block.rows)
            rule = ["---" if at < block.words else "--:" for at in range(len(head))]
            return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body))
        return f"{'#' * block.level} {escaped(block.text)}" if isinstance(block, _Heading) else escaped(block)

    return "\n\n".join(map(written, _blocks(evaluation, outcomes, whole=True))) + "\n"


def as_text(evaluation: Evaluation, outcomes: Sequence[Outcome]) -> str:
    def written(block: _Block) -> str:
        if isinstance(block, _Table):
            return columns(block.rows, words=block.words)
        return one_line(block.text if isinstance(block, _Heading) else block, 800)

    return "\n\n".join(map(written, _blocks(evaluation, outcomes, whole=False)))


def _blocks(evaluation: Evaluation, outcomes: Sequence[Outcome], *, whole: bool) -> Iterator[_Block]:
    scored = [outcome for outcome in outcomes if outcome.agent]
    yield _Heading(f"Ranking evaluation: {evaluation.listed.name}", 1)
    yield f"{len(scored)} of {counted(len(outcomes), 'repository', 'repositories')} scored. {_conditions(evaluation)}"
    if evaluation.run and (read := [it.entry.id for it in scored if it.agent and not it.agent.assessment.run.sandbox]):
        yield f"Only read, for want of a sandbox or of anything that vetrepo can run: {', '.join(read)}."
    if whole:
        yield _METHOD
    for labeller, title in _LABELS.items():
        if group := [outcome for outcome in scored if outcome.entry.labelled_by == labeller]:
            yield _Heading(title)
            yield from _group(group, whole=whole)
    if whole or evaluation.endpoint:
        yield _Heading("Grounded against bare prompts")
        trials = [trial for outcome in scored if outcome.agent for trial in outcome.agent.prompt_trials]
        yield from (
            _prompts(trials) if trials else ["Not measured: no model explained a function. Name one with --model."]
        )
    if troubles := [(it.entry.id, trouble) for it in outcomes if (trouble := _trouble(it))]:
        yield _Heading("Not finished")
        yield "The figures leave out what is missing. The same command tries these again, and keeps the rest."
        yield from (f"{name}: {trouble}" for name, trouble in troubles)


def _conditions(evaluation: Evaluation) -> str:
    depth = "Nothing was run. " if not evaluation.run else "Coverage and mutation were skipped. " * evaluation.quick
    if evaluation.endpoint:
        return (
            f"{depth}The baseline is one prompt with the README and a listing. The model is {evaluation.endpoint.name}."
        )
    return f"{depth}No model was named, so the baseline is an appearance-only heuristic, and there is no Judge."


def _group(group: Sequence[Outcome], *, whole: bool) -> Iterator[_Block]:
    adversarial = [outcome for outcome in group if outcome.entry.adversarial]
    ordinary = [outcome for outcome in group if not outcome.entry.adversarial]
    yield _figures("All cases", group)
    if adversarial:
        if ordinary:
            yield _figures("Ordinary cases", ordinary)
        yield _Heading("Adversarial cases", 3)
        yield _figures("Pairs with one or both adversarial", group, only_adversarial=True)
        yield _cases(adversarial)
        close = sum(round(abs(it.ours - it.reference), 6) <= TOLERANCE for it in _scored("Verified", adversarial))
        yield f"The verified score is within {TOLERANCE} points on {close} of {len(adversarial)}."
    if whole and ordinary:
        yield _Heading("Ordinary cases", 3)
        yield _cases(ordinary)
    if whole:
        yield from _out_of_order(group)


def _scored(method: str, outcomes: Sequence[Outcome]) -> list[Scored]:
    scores = ((outcome.entry, _SCORES[method](outcome)) for outcome in outcomes)
    return [Scored(entry.score, score, entry.adversarial) for entry, score in scores if score is not None]


def _figures(title: str, outcomes: Sequence[Outcome], *, only_adversarial: bool = False) -> _Table:
    rows = [[title, "Agreement", "Pairs right", "Mean error", *["95% interval"] * (not only_adversarial)]]
    for method in _SCORES:
        cases = _scored(method, outcomes)
        agreed = agreement(cases, only_with_adversarial=only_adversarial)
        error = mean_error([case for case in cases if case.adversarial or not only_adversarial])
        rows.append([method, _share(agreed) if cases else "not run", _pairs(agreed), _number(error, 2)])
        if not only_adversarial:
            rows[-1].append("{:.0%} to {:.0%}".format(*bounds) if (bounds := interval(cases)) else "n/a")
    return _Table(rows)


def _cases(outcomes: Sequence[Outcome]) -> _Table:
    rows = [["Repository", "Category", "Reference", *_SCORES, "Range", "Error"]]
    for outcome in sorted(outcomes, key=lambda it: -it.entry.score):
        if agent := outcome.agent:
            entry, score = outcome.entry, agent.assessment.score
            scores = (_number(score_of(outcome), 1) for score_of in _SCORES.values())
            spread, error = f"{score.low:.1f} to {score.high:.1f}", f"{agent.verified - entry.score:+.1f}"
            rows.append([entry.id, entry.category, f"{entry.score:g}", *scores, spread, error])
    return _Table(rows, words=2)


def _out_of_order(group: Sequence[Outcome]) -> Iterator[_Block]:
    best_first = sorted(group, key=lambda it: -it.entry.score)
    named = zip((it.entry.id for it in best_first), _scored("Verified", best_first), strict=True)
    wrong = [(high, low) for high, low in combinations(named, 2) if in_order(high[1], low[1]) is False]
    wrong.sort(key=lambda pair: pair[1][1].reference - pair[0][1].reference)
    if wrong:
        yield _Heading("Pairs that the verified score gets wrong", 3)
        rows = [
            [better, worse, f"{high.reference:g} and {low.reference:g}", f"{high.ours:.1f} and {low.ours:.1f}"]
            for (better, high), (worse, low) in wrong[:_MOST_PAIRS_SHOWN]
        ]
        yield _Table([["Should be higher", "Should be lower", "Reference", "Verified"], *rows], words=2)
        if len(wrong) > len(rows):
            yield f"{len(wrong) - len(rows):,} more lie closer together in the reference."


def _prompts(trials: Sequence[PromptTrial]) -> Iterator[_Block]:
    def row(name: str, tellings: Sequence[Telling]) -> list[str]:
        reports = [telling.trust for telling in tellings]
        verdicts = (sum(report.verdict is verdict for report in reports) for verdict in TrustVerdict)
        false = sum(any(claim.status is ClaimStatus.CONTRADICTED for claim in report.claims) for report in reports)
        return [name, f"{fmean(report.trust for report in reports):.1f}", *map(str, verdicts), str(false)]

    yield _Table(
        [
            ["Prompt", "Mean Polygraph score", *TrustVerdict, "With a false claim"],
            row("Grounded: code and measurements", [trial.grounded for trial in trials]),
            row("Bare: code alone", [trial.bare for trial in trials]),
        ]
    )
    gains = [trial.grounded.trust.trust - trial.bare.trust.trust for trial in trials]
    error = f", with a standard error of {stdev(gains) / len(gains) ** 0.5:.1f}" if len(gains) > 1 else ""
    yield f"Over {counted(len(gains), 'function')}, grounding changes the score by {fmean(gains):+.1f}{error}."


def _trouble(outcome: Outcome) -> str | None:
    return outcome.failure or (" ".join(outcome.agent.unanswered) if outcome.agent else None)


def _share(agreed: Agreement) -> str:
    return "n/a" if agreed.share is None else f"{agreed.share:.1%}"


def _pairs(agreed: Agreement) -> str:
    return f"{agreed.right:,} of {agreed.pairs:,}" if agreed.pairs else "n/a"


def _number(value: float | None, decimals: int) -> str:
    return "n/a" if value is None else f"{value:.{decimals}f}"
