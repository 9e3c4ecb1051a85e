"""`vetrepo assess`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from vetrepo.cli.scan import MODELS
from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings

if TYPE_CHECKING:
    from vetrepo.records.assessment import Assessment

NoCode = Annotated[bool, Option("--no-code", help="Leave all source and logs out of what is printed and saved.")]
DayRate = Annotated[str | None, Option(metavar="AMOUNT", help="Price the repairs at this rate, such as '600 EUR'.")]
FailUnder = Annotated[float | None, Option(metavar="N", help="Exit with 1 if the score is below N.")]


class Format(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"
    SARIF = "sarif"


def assess(
    target: Annotated[str, Argument(metavar="TARGET", help="A folder, a git URL, or a zip or tar archive.")],
    ref: Annotated[str | None, Option(metavar="NAME", help="The branch, tag or commit to assess.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save the reports. Default: a new folder among your data.")
    ] = None,
    output: Annotated[Format, Option("--format", case_sensitive=False, help="What to print.")] = Format.TERMINAL,
    no_run: Annotated[bool, Option("--no-run", help="Only read: execute nothing of the target's.")] = False,
    quick: Annotated[bool, Option("--quick", help="Install and test, but skip coverage and mutation.")] = False,
    network: Annotated[
        Network | None,
        Option(case_sensitive=False, help="What installs may reach. Default: VETREPO_NETWORK, or public."),
    ] = None,
    offline: Annotated[bool, Option("--offline", help="The same as --network none.")] = False,
    allow_host: Annotated[list[str] | None, Option(metavar="HOST", help="One more host to download from.")] = None,
    only: Annotated[list[str] | None, Option(metavar="PATH", help="Run only the sub-projects in this folder.")] = None,
    install_command: Annotated[str | None, Option(metavar="COMMAND", help="Install with this shell command.")] = None,
    test_command: Annotated[
        str | None, Option(metavar="COMMAND", help="Run the tests with this shell command.")
    ] = None,
    reader: Annotated[
        str | None,
        Option("--for", metavar="READER", help="Weigh the score for: buyer, hiring, takeover or dependency."),
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help=f"Have a model judge and explain too. {MODELS}")] = None,
    top: Annotated[int, Option(metavar="N", help="How many risky functions to list and explain.")] = 10,
    no_code: NoCode = False,
    day_rate: DayRate = None,
    fail_under: FailUnder = None,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The time that the target's code gets in all.")] = 1800,
) -> None:
    """Install a project in a sandbox, run its tests, read its code and history, and score it from 1 to 10."""
    from vetrepo import pipeline
    from vetrepo.cli.progress import live_progress
    from vetrepo.store.assessments import new_folder

    require_a_score(fail_under)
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
            code=not no_code,
            day_rate=day_rate,
            top=top,
            timeout=timeout,
            progress=progress,
        )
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
