"""`vetrepo mcp` and `vetrepo replay`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from vetrepo.cli.options import AllowHost, Offline, Reach, Ref, Target
from vetrepo.settings import Network, read_settings
from vetrepo.text import one_line

_RESULTS = {"sound": "passes", "fault": "FAILS", "not reached": "NOT REACHED"}


def mcp(
    roots: Annotated[
        list[str] | None,
        Argument(metavar="[ROOT]...", help="The folders or git addresses that may be assessed. Default: this folder."),
    ] = None,
    network: Reach = None,
    offline: Offline = False,
) -> None:
    """Serve vetrepo's tools to a coding agent, over standard input and output. The code then goes to its provider."""
    from vetrepo.features import require
    from vetrepo.mcp_server.roots import Roots

    served, settings = Roots.of(roots or ()), read_settings(Network.NONE if offline else network)
    require("mcp", settings, lambda update: typer.echo(update.message, err=True))
    from vetrepo.mcp_server.server import serve

    serve(served, settings.network)


def replay(
    saved: Annotated[Path, Argument(metavar="SAVED", help="A saved assessment: its folder, or its assessment.json.")],
    target: Target,
    ref: Ref = None,
    network: Reach = None,
    offline: Offline = False,
    allow_host: AllowHost = None,
) -> None:
    """Run a saved assessment's journeys on a later version. Exits with 1 unless all of them pass."""
    from vetrepo.cli.progress import live_progress
    from vetrepo.replay import replay
    from vetrepo.saved import load

    settings = read_settings(Network.NONE if offline else network, tuple(allow_host or ()))
    with live_progress() as progress:
        replayed = replay(load(saved), target, ref, settings, progress)
    for each in replayed:
        typer.echo(f"{_RESULTS[each.result]:<12} {one_line(each.subject)}")
        steps = [(number, it, it.seen) for number, it in enumerate(each.journey.steps, 1) if it.seen]
        if each.result != "sound" and steps:
            number, step, seen = steps[-1]
            told = f"Step {number}, {step.who} {step.why}: {seen.result}. {seen.error or seen.text}"
            typer.echo(f"{'':<12} {one_line(told)}")
    if any(it.result != "sound" for it in replayed):
        raise typer.Exit(1)
