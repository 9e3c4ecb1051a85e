"""`vetrepo report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vetrepo.cli.assess import Format, conclude, print_assessment, require_a_score
from vetrepo.cli.options import DayRate, FailUnder, NoCode
from vetrepo.errors import InputError


def report(
    saved: Annotated[Path, Argument(metavar="SAVED", help="The folder that `assess` printed, or its assessment.json.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save a new copy. Default: renew the reports where they lie.")
    ] = None,
    output: Annotated[Format, Option("--format", case_sensitive=False, help="What to print.")] = Format.TERMINAL,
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
    from vetrepo.report.edits import with_edits
    from vetrepo.report.edits_file import read_edits
    from vetrepo.report.money import read_day_rate
    from vetrepo.report.no_code import without_code
    from vetrepo.saved import load
    from vetrepo.store import assessments, owned

    require_a_score(fail_under)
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

    if out is None and output is Format.TERMINAL:  # any other format is only printed
        out = (home / "no-code" if no_code else home) if home else saved.with_name(f"{saved.stem}-report")
        in_place = out == home
        if not in_place:
            owned.require_folder(out.parent, out.name)
    if out is not None and in_place and not edits:
        assessments.save_reports(out, formats.reports(assessment))
    elif out is not None:
        assessments.save(out, formats.files(assessment))
    print_assessment(assessment, output)
    conclude(assessment, out, fail_under)
