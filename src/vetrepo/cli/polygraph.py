"""`vetrepo polygraph`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from vetrepo.cli.console import live_progress
from vetrepo.cli.options import FORMAT
from vetrepo.errors import InputError
from vetrepo.records.progress import Update
from vetrepo.settings import Network, read_settings
from vetrepo.text import counted, one_line

_NAMED = 20  # malformed rows; a file of another kind has thousands


def polygraph(
    file: Annotated[
        str, typer.Argument(metavar="FILE.jsonl", help="Rows of id, function and explanation. - is standard input.")
    ],
    output: Annotated[Literal["terminal", "json"], FORMAT] = "terminal",
    offline: Annotated[bool, typer.Option("--offline", help="Open no connection, not even to the model hub.")] = False,
    activations: Annotated[
        bool, typer.Option("--activations", help="Add the fifth check, which is slower and downloads a 724 MB model.")
    ] = False,
) -> None:
    """Check explanations of functions against what was measured. Needs no key."""
    from vetrepo.polygraph import Polygraph
    from vetrepo.polygraph.rows import Malformed, Row, read_rows
    from vetrepo.report.polygraph import as_json_lines, print_verdicts

    settings = read_settings(Network.NONE if offline else None)
    lines = list(read_rows(_content(file)))
    rows = [line for line in lines if isinstance(line, Row)]
    malformed = [line for line in lines if isinstance(line, Malformed)]
    with live_progress() as progress:
        progress(Update(f"Checking {counted(len(rows), 'explanation')}"))
        checker = Polygraph(settings, progress, activations=activations)
        checked = [
            (row, checker.check(row.explanation, row.function, row.samples, answers=row.answers)) for row in rows
        ]
    if output == "json":
        typer.echo(as_json_lines(checked), nl=False)
    elif checked:
        print_verdicts(checked)
    for row in malformed[:_NAMED]:
        typer.echo(f"{one_line(file)}, line {row.line}: {row.problem}", err=True)
    if malformed:
        raise InputError(f"{counted(len(malformed), 'row')} could not be read; {len(rows):,} scored.")


def _content(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}. Give the path of a JSON Lines file.") from None
