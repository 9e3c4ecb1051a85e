"""The command line: a thin front end. Each command imports its machinery only when it runs."""

import signal
import sys
from types import FrameType
from typing import Annotated

import typer

from vetrepo.cli.assess import assess
from vetrepo.cli.scan import scan
from vetrepo.errors import VetrepoError
from vetrepo.text import one_line

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(assess)
app.command()(scan)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"vetrepo {version('vetrepo')}")
        raise typer.Exit


@app.callback()
def _vetrepo(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find out what a codebase is worth: install it, run its tests, read its code and history."""


def _interrupt(_signal: int, _frame: FrameType | None) -> None:
    raise KeyboardInterrupt


def main() -> None:
    signal.signal(signal.SIGTERM, _interrupt)  # unwind as for Ctrl-C, so that sandboxes and scratch folders go
    try:
        app(prog_name="vetrepo")
    except VetrepoError as error:
        print(f"vetrepo: {one_line(str(error), 600)}", file=sys.stderr)
        sys.exit(2)
