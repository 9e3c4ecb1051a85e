"""`vetrepo evaluate`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from vetrepo.cli.options import MODELS, NoRun, Offline, Quick, Reach, Timeout
from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings


def evaluate(
    file: Annotated[Path, Argument(metavar="SET.json", help="Repositories with reference scores and categories.")],
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where to save, and to resume from. Default: this set's folder among your data."),
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help=f"For the baseline and the Judge. {MODELS}")] = None,
    no_run: NoRun = False,
    quick: Quick = False,
    network: Reach = None,
    offline: Offline = False,
    timeout: Timeout = 1800,
    fresh: Annotated[bool, Option("--fresh", help="Do not resume: score every repository again.")] = False,
) -> None:
    """Measure how well vetrepo, and a glance at the README, rank repositories whose scores are known."""
    from vetrepo.cli.progress import live_progress
    from vetrepo.evaluation.ranking import comparison
    from vetrepo.evaluation.ranking.reference import read_set
    from vetrepo.evaluation.ranking.running import Evaluation, endpoint_for, usual_folder
    from vetrepo.evaluation.ranking.trajectories import save_text
    from vetrepo.store import owned

    if not timeout > 0:
        raise InputError("--timeout takes a number above 0.")
    settings, listed = read_settings(Network.NONE if offline else network), read_set(file)
    out = out or usual_folder(file, settings)
    owned.require_ours(out, "comparison_report.md")
    with live_progress() as progress:
        evaluation = Evaluation(
            listed,
            out,
            endpoint_for(model, listed, settings),
            run=not no_run,
            quick=quick,
            timeout=timeout,
            fresh=fresh,
            settings=settings,
            progress=progress,
        )
        outcomes = list(evaluation.outcomes())
    save_text(out, "comparison_report.md", comparison.as_markdown(evaluation, outcomes))
    typer.echo(comparison.as_text(evaluation, outcomes).encode(errors="replace"))
    typer.echo(f"\nThe full report: {out / 'comparison_report.md'}", err=True)
    if not any(outcome.agent for outcome in outcomes):
        raise typer.Exit(2)
