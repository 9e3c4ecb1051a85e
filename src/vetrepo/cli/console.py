"""Results go to standard output, and progress to standard error."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import typer

from vetrepo.records.progress import Progress, Update
from vetrepo.text import one_line

_LOOK_ALIKES = {"–": "-", "—": "-", "−": "-", "…": "...", "→": "->", "×": "x", "’": "'", "“": '"', "”": '"'}


def print_bytes(text: str) -> None:
    """For a file format, whose encoding and line ends are not the console's choice."""
    typer.echo(text.encode(errors="replace"), nl=False)


@contextmanager
def live_progress() -> Iterator[Progress]:
    """A spinner in a terminal, and plain lines anywhere else."""
    from rich import progress as bars
    from rich.console import Console
    from rich.table import Column
    from rich.text import Text

    from vetrepo.masking import Mask

    console = Console(stderr=True, highlight=False)
    message = bars.TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True, max_width=60))
    columns = (bars.SpinnerColumn("line"), message, bars.TextColumn("{task.fields[done]}"), bars.TimeElapsedColumn())
    display = bars.Progress(*columns, console=console, transient=True)
    task = display.add_task("Opening the target", total=None, done="")
    last, mask = "", Mask()

    def show(update: Update) -> None:
        nonlocal last
        line = one_line(mask(update.message), 400)
        if (update.lasting or not console.is_terminal) and line != last:
            console.print(Text(line, style="dim"), soft_wrap=True)
        last = line
        if not update.lasting:
            display.update(task, description=line, done="" if update.fraction is None else f"{update.fraction:.0%}")

    with display if console.is_terminal else nullcontext():
        yield show


def tolerate_a_legacy_console() -> None:
    """One whose encoding lacks most characters, as an old Windows one does."""
    codecs.register_error("look-alike", _look_alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="look-alike")


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_LOOK_ALIKES.get(each, "?") for each in error.object[error.start : error.end]), error.end
