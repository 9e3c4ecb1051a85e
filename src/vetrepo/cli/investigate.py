"""`vetrepo mcp` and `vetrepo replay`."""

from typing import Annotated

import typer
from typer import Argument

from vetrepo.cli.console import live_progress
from vetrepo.cli.options import Ref, Saved, Target, WithHosts, WithNetwork
from vetrepo.text import one_line

_RESULTS = {"sound": "passes", "fault": "FAILS", "not reached": "NOT REACHED"}


def mcp(
    roots: Annotated[
        list[str] | None,
        Argument(metavar="[ROOT]...", help="The folders or git addresses that may be assessed. Default: this folder."),
    ] = None,
    *,
    settings: WithNetwork,
) -> None:
    """Serve vetrepo's tools to a coding agent, over standard input and output. The code then goes to its provider."""
    from vetrepo.features import require
    from vetrepo.mcp_server.roots import Roots

    served = Roots.of(roots or ())
    require("mcp", settings, lambda update: typer.echo(update.message, err=True))
    from vetrepo.mcp_server.server import serve

    serve(served, settings.network)


def replay(saved: Saved, target: Target, *, ref: Ref = None, settings: WithHosts) -> None:
    """Run a saved assessment's journeys on a later version. Exits with 1 unless all of them pass."""
    from vetrepo.replay import replay
    from vetrepo.saved import load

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
