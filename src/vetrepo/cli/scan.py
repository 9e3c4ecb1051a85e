"""`vetrepo scan`."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import typer

from vetrepo.cli.console import print_bytes
from vetrepo.cli.options import FORMAT, MODELS, Ref
from vetrepo.records.progress import Update
from vetrepo.text import one_line


def scan(
    target: Annotated[str, typer.Argument(metavar="TARGET", help="A folder, a source file, an archive or a git URL.")],
    ref: Ref = None,
    output: Annotated[Literal["terminal", "json", "csv"], FORMAT] = "terminal",
    top: Annotated[
        int | None, typer.Option(metavar="N", help="List N functions. Default: 20 in the terminal, otherwise all.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Worker processes. Default: one per core.")] = None,
    deep: Annotated[bool, typer.Option("--deep", help="Also find duplication and import cycles.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Explain the riskiest 10, or --top N, in a manager's words.")
    ] = False,
    model: Annotated[str | None, typer.Option(metavar="NAME", help=f"Have a model explain them. {MODELS}")] = None,
) -> None:
    """Rank functions by risk. Reads the code and runs none of it."""
    with _no_garbage_collection():
        from vetrepo import scanner
        from vetrepo.report.scan import as_csv, as_json, print_table

        index = scanner.rank(target, ref, top, jobs, deep, explain, model, _announce)
        if output == "terminal":
            print_table(index, top)
        else:
            print_bytes((as_json if output == "json" else as_csv)(index, top))
        for note in index.model.notes if index.model else ():
            _announce(Update(note, lasting=True))


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """The records hold no cycles, so looking for some among 100,000 of them is time lost, now and at exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _announce(update: Update) -> None:
    if update.lasting:
        print(one_line(update.message, 600), file=sys.stderr)
