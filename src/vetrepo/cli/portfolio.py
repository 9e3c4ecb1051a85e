"""`vetrepo compare` and `vetrepo batch`."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from vetrepo.cli.console import live_progress, print_bytes
from vetrepo.cli.options import FORMAT, Assessing
from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings

if TYPE_CHECKING:
    from vetrepo.portfolio.batch import Workers

Out = Annotated[Path | None, Option(metavar="DIR", help="Where to save the pages. Default: a folder among your data.")]
Output = Annotated[Literal["terminal", "json", "csv"], FORMAT]
Starter = Annotated[Path | None, Option(metavar="DIR", help="The code that everyone was given. It earns no credit.")]
Tests = Annotated[Path | None, Option(metavar="DIR", help="Your own tests, to run on each one.")]
Jobs = Annotated[int | None, Option(metavar="N", help="How many to assess at once here. Default: one per core.")]


def compare(
    targets: Annotated[list[str], Argument(metavar="A B...", help="Folders, git URLs, archives or saved assessments.")],
    *,
    ref: Annotated[
        list[str] | None, Option(metavar="NAME", help="A branch, tag or commit: one for each target, or two of one.")
    ] = None,
    versions: Annotated[
        bool | None, Option("--versions/--candidates", help="Whether A and B are one project, before and after.")
    ] = None,
    out: Out = None,
    output: Output = "terminal",
    starter: Starter = None,
    tests: Tests = None,
    assessing: Assessing,
    jobs: Jobs = None,
) -> None:
    """Set candidates side by side, or two versions of one project with what changed."""
    from rich.console import Console

    from vetrepo.portfolio import comparison, pages, sheets, terminal
    from vetrepo.portfolio.terms import agree_terms
    from vetrepo.store import owned

    if versions and max(len(targets), len(ref or ())) != 2:
        raise InputError("--versions takes exactly two: the earlier, then the later.")
    workers, terms = _workers(jobs, None), agree_terms(**assessing, starter=starter, tests=tests)
    out = out or read_settings(Network.NONE).data_dir / "comparisons" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    owned.require_ours(out, "comparison.html", "comparison.json", "comparison.csv")
    with live_progress() as progress:
        result = comparison.compare(targets, ref or (), terms, out, workers, progress, versions)
    if output == "terminal":
        terminal.show_comparison(result, Console())
    page, document = pages.comparison_page(result), sheets.as_json(result.ranking, result)
    _deliver(out, "comparison", {"html": page, "json": document, "csv": sheets.as_csv(result.ranking)}, output)


def batch(
    source: Annotated[
        Path, Argument(metavar="LIST", help="A text or CSV list of targets, or a folder of submissions.")
    ],
    *,
    out: Out = None,
    output: Output = "terminal",
    starter: Starter = None,
    tests: Tests = None,
    assessing: Assessing,
    jobs: Jobs = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster, not here.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Assess all again, and keep nothing of an earlier run.")] = False,
) -> None:
    """Assess many repositories and rank them. Run it again to go on where it stopped."""
    from rich.console import Console

    from vetrepo.portfolio import candidates, pages, sheets, terminal
    from vetrepo.portfolio.batch import assess_all
    from vetrepo.portfolio.ranking import Ranking
    from vetrepo.portfolio.terms import agree_terms
    from vetrepo.store import owned, rankings

    workers, place = _workers(jobs, scheduler), source.resolve()
    out = out or read_settings(Network.NONE).data_dir / "batches" / rankings.folder_name(place.stem, str(place))
    owned.require_ours(out, "ranking.html", "ranking.json", "ranking.csv")
    listed, repeats = candidates.distinct(candidates.gather(source, filter(None, (out, starter, tests))))
    notes, terms = [*repeats, *candidates.passed_over(source)], agree_terms(**assessing, starter=starter, tests=tests)
    try:
        with live_progress() as progress:
            ranking = Ranking.of(assess_all(listed, terms, out, workers, progress, fresh=fresh), notes)
    except KeyboardInterrupt:
        typer.echo("\nStopped. What was done is saved: run this again, without --fresh, to go on.", err=True)
        raise
    if output == "terminal":
        terminal.show_ranking(ranking, Console())
    page = pages.ranking_page(ranking, f"Ranking of {place.name}")
    _deliver(out, "ranking", {"html": page, "json": sheets.as_json(ranking), "csv": sheets.as_csv(ranking)}, output)
    if not ranking.placings:
        raise InputError(f"Nothing in {source} could be assessed. {ranking.unranked[0].problem}")


def _deliver(out: Path, name: str, formats: dict[str, str], output: str) -> None:
    from vetrepo.store import owned

    marked = formats | {"csv": f"\ufeff{formats['csv']}"}  # with the mark, Excel reads the names as UTF-8
    owned.write(out, {f"{name}.{kind}": text for kind, text in marked.items()})
    print_bytes(formats.get(output, ""))
    typer.echo(f"\nThe full {name}: {out / f'{name}.html'}", err=True)


def _workers(jobs: int | None, scheduler: str | None) -> "Workers":
    from vetrepo.portfolio.cluster import on_a_cluster
    from vetrepo.portfolio.workers import on_this_machine
    from vetrepo.scanner import require_positive

    require_positive("--jobs", jobs)
    if jobs and scheduler:
        raise InputError("--jobs counts this machine's cores, and --scheduler uses a cluster's. Leave out one of them.")
    return partial(on_a_cluster, scheduler=scheduler) if scheduler else partial(on_this_machine, jobs=jobs)
