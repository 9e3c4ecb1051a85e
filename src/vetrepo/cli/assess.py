"""`vetrepo assess`, and `vetrepo report`, which renders what it saved."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from vetrepo.cli.console import live_progress, print_bytes
from vetrepo.cli.options import FORMAT, Assessing, DayRate, FailUnder, NoCode, Ref, Saved, Target
from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings

if TYPE_CHECKING:
    from vetrepo.records.assessment import Assessment


Output = Annotated[Literal["terminal", "json", "markdown", "html", "sarif"], FORMAT]


def assess(
    target: Target,
    *,
    ref: Ref = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save the reports. Default: a new folder among your data.")
    ] = None,
    output: Output = "terminal",
    assessing: Assessing,
    only: Annotated[list[str] | None, Option(metavar="PATH", help="Run only the sub-projects in this folder.")] = None,
    install_command: Annotated[str | None, Option(metavar="COMMAND", help="Install with this shell command.")] = None,
    test_command: Annotated[
        str | None, Option(metavar="COMMAND", help="Run the tests with this shell command.")
    ] = None,
    top: Annotated[int, Option(metavar="N", help="How many risky functions to list and explain.")] = 10,
    no_code: NoCode = False,
    day_rate: DayRate = None,
    fail_under: FailUnder = None,
) -> None:
    """Install a project in a sandbox, run its tests, read its code and history, and score it from 1 to 10."""
    from vetrepo import pipeline
    from vetrepo.store.assessments import new_folder

    _require_a_score(fail_under)
    try:
        with live_progress() as progress:
            assessment = pipeline.assess(
                target,
                ref=ref,
                out=out,
                only=only or (),
                install_command=install_command,
                test_command=test_command,
                code=not no_code,
                day_rate=day_rate,
                top=top,
                progress=progress,
                **assessing,
            )
    except pipeline.NotSavedError as error:
        if error.assessment:
            _print(error.assessment, output)
        raise
    _print(assessment, output)
    if out is None:
        out = new_folder(read_settings(Network.NONE), assessment.target.name)
        pipeline.save(assessment, out)
    _conclude(assessment, out, fail_under)


def report(
    saved: Saved,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save a new copy. Default: renew the reports where they lie.")
    ] = None,
    output: Output = "terminal",
    edits: Annotated[
        Path | None,
        Option(metavar="FILE", help="A YAML file of findings to strike, rate or add. The original is kept."),
    ] = None,
    no_code: NoCode = False,
    day_rate: DayRate = None,
    fail_under: FailUnder = None,
) -> None:
    """Render a saved assessment again. Nothing is run, read from the target, or sent."""
    from vetrepo.narrate.decision import decision
    from vetrepo.report import formats
    from vetrepo.report.costs import read_day_rate
    from vetrepo.report.edits import with_edits
    from vetrepo.report.edits_file import read_edits
    from vetrepo.report.no_code import without_code
    from vetrepo.saved import load
    from vetrepo.store import assessments, owned

    _require_a_score(fail_under)
    rate, assessment, home = read_day_rate(day_rate), load(saved), assessments.folder_of(saved)
    in_place = out is not None and home is not None and out.resolve() == home.resolve()
    if no_code and in_place:
        raise InputError("--no-code would overwrite the full assessment. Give --out another folder, or leave it out.")
    if edits:
        assessment = with_edits(assessment, *read_edits(edits))
    if no_code:
        assessment = without_code(assessment)
    if rate:
        priced = decision(assessment.evidence, assessment.findings, assessment.score, assessment.run.reader, rate)
        assessment = assessment.model_copy(update={"decision": priced})

    if out is None and output == "terminal":  # any other format is only printed
        out = (home / "no-code" if no_code else home) if home else saved.with_name(f"{saved.stem}-report")
        in_place = out == home
        if not in_place:
            owned.require_folder(out.parent, out.name)
    if out is not None and in_place and not edits:
        owned.write(out, formats.reports(assessment))
    elif out is not None:
        assessments.save(out, formats.files(assessment))
    _print(assessment, output)
    _conclude(assessment, out, fail_under)


def _require_a_score(fail_under: float | None) -> None:
    if fail_under is not None and not 0 <= fail_under <= 10:
        raise InputError(f"--fail-under is {fail_under:g}, and scores run from 1 to 10. Give a number in that range.")


def _print(assessment: "Assessment", output: str) -> None:
    from rich.console import Console

    from vetrepo.report import formats, terminal

    if output == "terminal":
        terminal.show(assessment, Console())
    else:
        print_bytes(formats.FORMATS[output](assessment))


def _conclude(assessment: "Assessment", folder: Path | None, fail_under: float | None) -> None:
    if folder:
        typer.echo(f"\nThe full report: {folder / 'report.html'}", err=True)
    if fail_under is not None and assessment.score.value < fail_under:
        raise typer.Exit(1)
