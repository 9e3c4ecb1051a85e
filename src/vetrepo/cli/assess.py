"""`vetrepo assess`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from vetrepo.cli.options import (
    AllowHost,
    Budget,
    DayRate,
    FailUnder,
    Investigate,
    Model,
    NoCode,
    NoRun,
    Offline,
    Quick,
    Reach,
    Reader,
    Ref,
    Target,
    Task,
    Timeout,
)
from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings

if TYPE_CHECKING:
    from vetrepo.records.assessment import Assessment


class Format(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"
    SARIF = "sarif"


def assess(
    target: Target,
    ref: Ref = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save the reports. Default: a new folder among your data.")
    ] = None,
    output: Annotated[Format, Option("--format", case_sensitive=False, help="What to print.")] = Format.TERMINAL,
    no_run: NoRun = False,
    quick: Quick = False,
    network: Reach = None,
    offline: Offline = False,
    allow_host: AllowHost = None,
    only: Annotated[list[str] | None, Option(metavar="PATH", help="Run only the sub-projects in this folder.")] = None,
    install_command: Annotated[str | None, Option(metavar="COMMAND", help="Install with this shell command.")] = None,
    test_command: Annotated[
        str | None, Option(metavar="COMMAND", help="Run the tests with this shell command.")
    ] = None,
    reader: Reader = None,
    model: Model = None,
    investigate: Investigate = False,
    budget: Budget = 40,
    task: Task = None,
    top: Annotated[int, Option(metavar="N", help="How many risky functions to list and explain.")] = 10,
    no_code: NoCode = False,
    day_rate: DayRate = None,
    fail_under: FailUnder = None,
    timeout: Timeout = 1800,
) -> None:
    """Install a project in a sandbox, run its tests, read its code and history, and score it from 1 to 10."""
    from vetrepo import pipeline
    from vetrepo.cli.progress import live_progress
    from vetrepo.store.assessments import new_folder

    require_a_score(fail_under)
    try:
        with live_progress() as progress:
            assessment = pipeline.assess(
                target,
                ref=ref,
                out=out,
                run=not no_run,
                quick=quick,
                network=Network.NONE if offline else network,
                allow_hosts=allow_host or (),
                only=only or (),
                install_command=install_command,
                test_command=test_command,
                reader=reader,
                model=model,
                investigate=investigate,
                budget=budget,
                task=task,
                code=not no_code,
                day_rate=day_rate,
                top=top,
                timeout=timeout,
                progress=progress,
            )
    except pipeline.NotSavedError as error:
        if error.assessment:
            print_assessment(error.assessment, output)
        raise
    print_assessment(assessment, output)
    if out is None:
        out = new_folder(read_settings(Network.NONE), assessment.target.name)
        pipeline.save(assessment, out)
    conclude(assessment, out, fail_under)


def require_a_score(fail_under: float | None) -> None:
    if fail_under is not None and not 0 <= fail_under <= 10:
        raise InputError(f"--fail-under is {fail_under:g}, and scores run from 1 to 10. Give a number in that range.")


def print_assessment(assessment: "Assessment", output: Format) -> None:
    from rich.console import Console

    from vetrepo.report import formats, terminal

    if output is Format.TERMINAL:
        terminal.show(assessment, Console())
    else:
        typer.echo(formats.FORMATS[output](assessment).encode(), nl=False)  # bytes: UTF-8 whatever the console's choice


def conclude(assessment: "Assessment", folder: Path | None, fail_under: float | None) -> None:
    if folder:
        typer.echo(f"\nThe full report: {folder / 'report.html'}", err=True)
    if fail_under is not None and assessment.score.value < fail_under:
        raise typer.Exit(1)
