"""`vetrepo diagnose`, `vetrepo intent` and `vetrepo plan`."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from vetrepo.cli.options import MODELS, NoRun, Offline, Reach, Ref, Target
from vetrepo.settings import Network

if TYPE_CHECKING:
    from vetrepo.records.brief import Brief

_WEIGHTS = {"Red flag:": "bold red", "Critical:": "bold red", "High:": "red", "Medium:": "yellow", "Model:": "magenta"}


class Format(StrEnum):
    TERMINAL = "terminal"
    MARKDOWN = "markdown"
    JSON = "json"


def _command(track: str, description: str) -> Callable[..., None]:
    def command(
        target: Target,
        ref: Ref = None,
        output: Annotated[Format, Option("--format", case_sensitive=False, help="How to print it.")] = Format.TERMINAL,
        no_run: NoRun = False,
        network: Reach = None,
        offline: Offline = False,
        model: Annotated[str | None, Option(metavar="NAME", help=f"Have a model add to it. {MODELS}")] = None,
    ) -> None:
        from vetrepo.briefing import brief
        from vetrepo.cli.progress import live_progress

        with live_progress() as progress:
            reach = Network.NONE if offline else network
            written = brief(target, track, run=not no_run, model=model, ref=ref, network=reach, progress=progress)
        if output is Format.TERMINAL:
            _show(written)
        else:
            text = written.model_dump_json(indent=2, exclude_none=True) if output is Format.JSON else _markdown(written)
            typer.echo(text.encode())  # bytes: UTF-8 whatever the console's choice

    command.__name__, command.__doc__ = track, description
    return command


diagnose = _command("diagnose", "Say what works, what is broken, and what to put right first.")
intent = _command("intent", "Say what a project was meant to be, what it is now, and where the two have parted.")
plan = _command("plan", "Say what limits a project's scale and operation, and in what order to change it.")


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _markdown(brief: "Brief") -> str:
    from vetrepo.report.markdown_syntax import escaped

    def inline(text: str) -> str:
        """Within a code span nothing acts, so only what lies between them is escaped."""
        parts = re.split(r"(`[^`]+`)(?!`)", text)
        return "".join(
            part if odd % 2 else re.sub(r"\S.*\S|\S", lambda words: escaped(words[0]), part)
            for odd, part in enumerate(parts)
        )

    blocks = [f"# {_title(brief.track)}"]
    for name, section in brief.sections.items():
        points = (f"{n}. {inline(it.text)} {escaped(f'[{it.cited}]')}" for n, it in enumerate(section.points, 1))
        blocks += [f"## {_title(name)}", "\n".join(points)]
    return "\n\n".join(blocks)


def _show(brief: "Brief") -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console(highlight=False)
    for name, section in brief.sections.items():
        table = Table.grid(Column(justify="right", min_width=3, style="dim"), Column(overflow="fold"), padding=(0, 1))
        for number, point in enumerate(section.points, 1):
            text = Text.assemble(point.text, " ", (f"[{point.cited}]", "dim"))
            text.highlight_regex(r"`[^`]+`", "cyan")
            for label, style in _WEIGHTS.items():
                text.highlight_regex(f"^{label}", style)
            table.add_row(f"{number}.", text)
        console.print(Text(f"\n{_title(name)}", style="bold"), table)
