"""The command line: a thin front end. Each command imports its machinery only when it runs."""

# ruff: noqa: E402

import atexit
import errno
import gc
import signal
import sys
from types import FrameType
from typing import Annotated, NoReturn

gc.set_threshold(100_000)  # nearly all that a command makes, its modules first, lives to its end

import typer

from vetrepo.cli.assess import assess, report
from vetrepo.cli.briefs import diagnose, intent, plan
from vetrepo.cli.cases import cases
from vetrepo.cli.console import tolerate_a_legacy_console
from vetrepo.cli.evaluate import evaluate
from vetrepo.cli.investigate import mcp, replay
from vetrepo.cli.machine import cache, doctor
from vetrepo.cli.options import with_groups
from vetrepo.cli.polygraph import polygraph
from vetrepo.cli.portfolio import batch, compare
from vetrepo.cli.scan import scan
from vetrepo.cli.serve import serve
from vetrepo.errors import VetrepoError
from vetrepo.text import one_line

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_DISK_FULL = "The disk is full. Free some space, or set TMPDIR and VETREPO_CACHE_DIR to a disk that has it."

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
_ON_ONE_TARGET = (assess, scan, diagnose, intent, plan)
for command in (*_ON_ONE_TARGET, report, replay, compare, batch, serve, mcp, doctor, cache, polygraph, evaluate):
    app.command()(with_groups(command))
app.add_typer(cases, name="cases")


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
    _run(app, "vetrepo")


def reposcale() -> None:
    """`vetrepo cases`, under the name that people's scripts for case packs use."""
    _run(cases, "reposcale")


def _run(commands: typer.Typer, name: str) -> None:
    signal.signal(signal.SIGTERM, _interrupt)  # unwind as for Ctrl-C, so that sandboxes and scratch folders go
    tolerate_a_legacy_console()
    atexit.register(gc.freeze)  # or Python would search all of it for garbage once more
    try:
        commands(prog_name=name)
    except VetrepoError as error:
        _give_up(name, str(error))
    except Exception as error:
        if isinstance(error, OSError) and (error.errno in _NO_ROOM or "No usable temporary directory" in str(error)):
            _give_up(name, _DISK_FULL)
        import traceback

        sys.exit(_masked(traceback.format_exc().rstrip()))


def _give_up(name: str, why: str) -> NoReturn:
    print(f"{name}: {one_line(_masked(why), 600)}", file=sys.stderr)
    sys.exit(2)


def _masked(text: str) -> str:
    from vetrepo.masking import Mask

    return Mask()(text)
