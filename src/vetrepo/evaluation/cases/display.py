"""What the commands print."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from vetrepo.evaluation.cases.summary import CaseScores, RunComparison, RunSummary
from vetrepo.evaluation.cases.validation import Checked
from vetrepo.text import counted, one_line


def validation(packs: Sequence[Checked]) -> Iterator[str]:
    for each in packs:
        yield f"{'FAIL' if each.errors else 'PASS'}  {one_line(str(each.folder), 500)}"
        for problem in sorted(each.problems, key=lambda problem: (problem.severity, problem.file)):
            yield f"      {problem.severity}: {one_line(str(problem), 600)}"
    errors = sum(len(each.errors) for each in packs)
    warnings = sum(len(each.problems) for each in packs) - errors
    yield f"{counted(len(packs), 'pack')}: {counted(errors, 'error')}, {counted(warnings, 'warning')}."


def summary(run: RunSummary) -> Iterator[str]:
    yield one_line(f"{run.run_id}: {', '.join(run.models) or 'unknown model'}")
    yield ""
    yield _columns([("Case", "Structure", "Heuristics", "Judge", "Gaps found", "Composite"), *map(_row, run.cases)])
    yield ""
    if run.mean_composite is not None:
        yield f"Mean composite {run.mean_composite:.3f}, over {counted(run.scored, 'case')}."
        yield one_line("By track: " + ", ".join(f"{name} {_figure(it)}" for name, it in run.by_track.items()))
        yield one_line(
            "By dimension: " + ", ".join(f"{name} {_figure(it)}" for name, it in run.by_dimension.items()), 600
        )
    if run.gaps_known:
        yield f"Known gaps found: {run.gaps_found} of {run.gaps_known} ({run.gaps_found / run.gaps_known:.0%})."
    if unscored := len(run.cases) - run.scored:
        yield f"{counted(unscored, 'case')} not scored yet: run `reposcale score` on this folder."


def comparison(compared: RunComparison) -> Iterator[str]:
    runs = compared.runs
    scores = [{case.case_id: case.composite_score for case in run.cases} for run in runs]
    yield _columns(
        [
            ("Case", *(run.run_id for run in runs)),
            ("", *(", ".join(run.models) for run in runs)),
            *((case, *(_figure(each.get(case)) for each in scores)) for case in sorted(set().union(*scores))),
            (f"Mean of {len(compared.common_cases)} in common", *map(_figure, compared.common_means.values())),
        ]
    )
    for run in runs:
        if run.scored < len(run.cases):
            yield one_line(f"{run.run_id} has cases that are not scored yet: run `reposcale score` on it.")
    if not compared.same_judge:
        yield "These runs were not all scored by the same judge, so their composites do not compare. Score them alike."


def _row(case: CaseScores) -> tuple[str, ...]:
    judge = _figure(case.judge) + ("" if case.judge_deviation is None else f" ± {case.judge_deviation:.3f}")
    gaps = f"{case.gaps_found} of {case.gaps_known}" if case.gaps_known else "-"
    return case.case_id, _figure(case.structure), _figure(case.heuristics), judge, gaps, _figure(case.composite_score)


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _columns(rows: Sequence[Sequence[str]]) -> str:
    """Names to the left, and figures to the right."""
    cells = [[one_line(cell, 60) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(at: int, cell: str) -> str:
        space = " " * (widths[at] - cell_len(cell))
        return space + cell if at else cell + space

    return "\n".join("  ".join(padded(at, cell) for at, cell in enumerate(row)).rstrip() for row in cells)
