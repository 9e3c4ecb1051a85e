"""`vetrepo serve`."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from vetrepo.cli.options import WithHosts

if TYPE_CHECKING:
    from vetrepo.web.guard import Access


def serve(
    port: Annotated[
        int | None, Option(metavar="N", help="The port on 127.0.0.1. Default: 8765, or a free one.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the link, and open no browser.")] = False,
    *,
    settings: WithHosts,
) -> None:
    """Open the web app: assess, read, compare and check explanations in your browser."""
    import threading
    import webbrowser

    from vetrepo.web import server

    def announce(access: "Access") -> None:
        typer.echo("vetrepo is ready. Open this link, and share it with nobody. Ctrl-C stops the app.", err=True)
        typer.echo(access.link(access.token))
        if not no_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=[access.link(access.ticket)], daemon=True).start()

    with suppress(KeyboardInterrupt):  # the ordinary way to end it
        server.serve(settings, port, announce)


def _has_a_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    has_display = sys.platform in ("darwin", "win32") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return has_display and sys.stdout.isatty()
