"""A run's results added up, and several runs side by side."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from vetrepo.evaluation.cases import results
from vetrepo.evaluation.cases.results import EVALUATION, RESPONSE, Evaluation, Response
from vetrepo.records.record import Record


class CaseScores(Record):
    """One case in one run. Whatever was not measured is null."""

    case_id: str
    track: str
    model: str | None
    composite_score: float | None
    structure: float | None
    heuristics: float | None
    judge: float | None
    judge_deviation: float | None
    judge_model: str | None
    gaps_found: int | None
    gaps_known: int | None
    scores: dict[str, float]


class RunSummary(Record):
    run_id: str
    models: tuple[str, ...]
    scored: int
    mean_composite: float | None
    by_track: dict[str, float | None]
    by_dimension: dict[str, float | None]
    gaps_found: int
    gaps_known: int
    cases: tuple[CaseScores, ...]


class RunComparison(Record):
    common_cases: tuple[str, ...]
    """Scored in every run."""
    common_means: dict[str, float | None]
    """Over those alone, so that a run gains nothing by leaving out a hard case."""
    same_judge: bool
    runs: tuple[RunSummary, ...]


def summarise(run: Path, name: str | None = None) -> RunSummary:
    """Raises `InputError`."""
    cases = tuple(map(_scores_in, results.case_folders(run)))
    dimensions = dict.fromkeys(name for case in cases for name in case.scores)
    return RunSummary(
        run_id=name or run.resolve().name,
        models=tuple(dict.fromkeys(case.model for case in cases if case.model)),
        scored=sum(case.composite_score is not None for case in cases),
        mean_composite=_mean(case.composite_score for case in cases),
        by_track={it.track: _mean(case.composite_score for case in cases if case.track == it.track) for it in cases},
        by_dimension={name: _mean(case.scores.get(name) for case in cases) for name in dimensions},
        gaps_found=sum(case.gaps_found or 0 for case in cases),
        gaps_known=sum(case.gaps_known or 0 for case in cases),
        cases=cases,
    )


def compare(folders: Sequence[Path]) -> RunComparison:
    """Raises `InputError`."""
    distinct = {folder.resolve(): folder for folder in folders}
    names_differ = len({folder.name for folder in distinct}) == len(distinct)
    runs = tuple(summarise(folder, None if names_differ else str(folder)) for folder in distinct.values())
    scored = [{case.case_id for case in run.cases if case.composite_score is not None} for run in runs]
    common = set.intersection(*scored)
    compared = {run.run_id: [case for case in run.cases if case.case_id in common] for run in runs}
    return RunComparison(
        common_cases=tuple(sorted(common)),
        common_means={name: _mean(case.composite_score for case in cases) for name, cases in compared.items()},
        same_judge=len({case.judge_model for cases in compared.values() for case in cases}) <= 1,
        runs=runs,
    )


def _scores_in(folder: Path) -> CaseScores:
    response, evaluation = results.load(folder / RESPONSE, Response), results.load(folder / EVALUATION, Evaluation)
    either = evaluation or response
    layers, scores = (evaluation.layers, evaluation.scores) if evaluation else ({}, {})

    def measured(layer: str, field: str, kind: type | tuple[type, ...] = (int, float)) -> object:
        """Another tool's evaluation may hold anything in its layers."""
        value = fields.get(field) if isinstance(fields := layers.get(layer), dict) else None
        return value if isinstance(value, kind) else None

    gaps = measured("heuristics", "gaps", list)
    return CaseScores.model_validate(
        {
            "case_id": either.case_id if either else folder.name,
            "track": either.track if either else "",
            "model": response and response.model.name,
            "composite_score": evaluation and evaluation.composite_score,
            **{layer: measured(layer, "score") for layer in ("structure", "heuristics", "judge")},
            "judge_deviation": measured("judge", "deviation"),
            "judge_model": measured("judge", "model", str),
            "gaps_found": measured("heuristics", "gaps_found", int),
            "gaps_known": len(gaps) if isinstance(gaps, list) else None,
            "scores": {name: value for name, value in scores.items() if isinstance(value, int | float)},
        }
    )


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 3) if known else None
