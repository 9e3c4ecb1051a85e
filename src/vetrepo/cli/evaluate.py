"""`vetrepo evaluate`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from vetrepo.cli.console import live_progress
from vetrepo.cli.options import MODELS, NoRun, Quick, Timeout, WithNetwork
from vetrepo.errors import InputError


def evaluate(
    file: Annotated[Path, Argument(metavar="SET.json", help="Repositories with reference scores and categories.")],
    *,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where to save, and to resume from. Default: this set's folder among your data."),
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help=f"For the baseline and the Judge. {MODELS}")] = None,
    no_run: NoRun = False,
    quick: Quick = False,
    settings: WithNetwork,
    timeout: Timeout = 1800,
    fresh: Annotated[bool, Option("--fresh", help="Do not resume: score every repository again.")] = False,
) -> None:
    """Measure how well vetrepo, and a glance at the README, rank repositories whose scores are known."""
    from rich.console import Console
    from rich.markdown import Markdown

    from vetrepo.evaluation.ranking import report
    from vetrepo.evaluation.ranking.reference import read_set
    from vetrepo.evaluation.ranking.running import Evaluation, endpoint_for, usual_folder
    from vetrepo.report.terminal import print_blocks
    from vetrepo.store import owned

    if not timeout > 0:
        raise InputError("--timeout takes a number above 0.")
    listed = read_set(file)
    out = out or usual_folder(file, settings)
    owned.require_ours(out, "comparison_report.md")
    with live_progress() as progress:
        endpoint = endpoint_for(model, listed, settings)
        evaluation = Evaluation(listed, out, endpoint, not no_run, quick, timeout, fresh, settings, progress)
        outcomes = list(evaluation.outcomes())
    owned.write(out, {"comparison_report.md": report.render(evaluation, outcomes, whole=True)})
    print_blocks([Markdown(report.render(evaluation, outcomes, whole=False))], Console())
    typer.echo(f"\nThe full report: {out / 'comparison_report.md'}", err=True)
    if not any(outcome.agent for outcome in outcomes):
        raise typer.Exit(2)
