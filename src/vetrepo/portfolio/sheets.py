"""A ranking for a spreadsheet, and for a script."""

import csv
import io
import json
from dataclasses import asdict
from typing import Any

from vetrepo.portfolio.comparison import Comparison
from vetrepo.portfolio.ranking import Placing, Ranking
from vetrepo.records.portfolio import Entry
from vetrepo.records.suite import TestOutcome
from vetrepo.report.scan import text_cell

_COLUMNS = (
    "rank worst_rank name score low high tied_with verdict red_flags runs tests code dependencies upkeep "
    "tests_outcome tests_passed tests_failed your_tests_passed your_tests own_lines product_lines "
    "problem target ref commit assessed report requirements_met requirements advice works edited_by"
).split()


def as_csv(ranking: Ranking) -> str:
    """Those that could not be assessed come last, with no rank."""
    output = io.StringIO()
    writer = csv.DictWriter(output, _COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for row in _rows(ranking):
        writer.writerow({name: text_cell(cell) if isinstance(cell, str) else cell for name, cell in row.items()})
    return output.getvalue()


def as_json(ranking: Ranking, comparison: Comparison | None = None) -> str:
    document: dict[str, Any] = {
        "schema_version": 1,
        "headline": (comparison or ranking).headline,
        "scorer": ranking.scorer,
        "notes": ranking.notes,
        "entries": [{name: row.get(name) for name in _COLUMNS} for row in _rows(ranking)],
    }
    if comparison and (changes := comparison.changes):
        sides = dict(zip(("before", "after"), (column.entry.name for column in comparison.columns), strict=True))
        document["changes"] = {"versions": comparison.versions, **sides, **asdict(changes)}
    return json.dumps(document, indent=2, default=lambda record: record.model_dump(mode="json")) + "\n"


def _rows(ranking: Ranking) -> list[dict[str, Any]]:
    ranked = [_about(each.entry) | _figures(each, ranking) for each in ranking.placings]
    return [*ranked, *map(_about, ranking.unranked)]


def _about(entry: Entry) -> dict[str, Any]:
    report = f"{entry.report}/report.html" if entry.report else None
    return {"name": entry.name, "target": entry.target, "ref": entry.ref, "problem": entry.problem, "report": report}


def _figures(placing: Placing, ranking: Ranking) -> dict[str, Any]:
    figures, score, run = placing.figures, placing.score, placing.figures.reviewer_run
    return {
        **{mark.name.lower(): mark.value for mark in figures.marks},
        "rank": placing.best,
        "worst_rank": placing.worst,
        "score": score.value,
        "low": score.low,
        "high": score.high,
        "tied_with": placing.tied_with or None,
        "verdict": figures.sentence,
        "red_flags": " ".join(figures.red_flags) or None,
        "advice": figures.advice and figures.advice.value,
        "works": figures.works,
        "edited_by": figures.edited_by,
        "tests_outcome": (TestOutcome.NONE if figures.tests_are_hollow else figures.tests.outcome).value,
        "tests_passed": figures.tests.passed,
        "tests_failed": figures.tests.failed + figures.tests.errors,
        "your_tests_passed": run.passed if run and run.decided else None,
        "your_tests": ranking.reviewer_tests if run else None,
        "requirements_met": figures.requirements.count("met") if figures.requirements else None,
        "requirements": len(figures.requirements) or None,
        "own_lines": figures.own_work.lines if figures.own_work else None,
        "product_lines": figures.product_lines,
        "commit": figures.commit,
        "assessed": f"{figures.assessed:%Y-%m-%d}",
    }
