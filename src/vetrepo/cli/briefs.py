"""`vetrepo diagnose`, `vetrepo intent` and `vetrepo plan`."""

from collections.abc import Callable
from typing import Annotated, Literal

from typer import Option

from vetrepo.cli.console import live_progress, print_bytes
from vetrepo.cli.options import FORMAT, MODELS, NoRun, Ref, Target, WithNetwork


def _command(track: str, description: str) -> Callable[..., None]:
    def command(
        target: Target,
        *,
        ref: Ref = None,
        output: Annotated[Literal["terminal", "markdown", "json"], FORMAT] = "terminal",
        no_run: NoRun = False,
        settings: WithNetwork,
        model: Annotated[str | None, Option(metavar="NAME", help=f"Have a model add to it. {MODELS}")] = None,
    ) -> None:
        from vetrepo import briefing
        from vetrepo.report import briefs

        with live_progress() as progress:
            brief = briefing.brief(
                target, track, run=not no_run, model=model, ref=ref, network=settings.network, progress=progress
            )
        if output == "terminal":
            briefs.show(brief)
        else:
            print_bytes(briefs.as_json(brief) if output == "json" else briefs.as_markdown(brief))

    command.__name__, command.__doc__ = track, description
    return command


diagnose = _command("diagnose", "Say what works, what is broken, and what to put right first.")
intent = _command("intent", "Say what a project was meant to be, what it is now, and where the two have parted.")
plan = _command("plan", "Say what limits a project's scale and operation, and in what order to change it.")
