"""`vetrepo doctor` and `vetrepo cache`."""

from typing import Annotated

import typer
from typer import Option

from vetrepo.cli.console import live_progress
from vetrepo.cli.options import WithNetwork
from vetrepo.errors import UnavailableError
from vetrepo.settings import Network, read_settings
from vetrepo.text import in_units, one_line


def doctor(settings: WithNetwork) -> None:
    """Say what this machine can do, try the sandbox, and tell how to fix the rest."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from vetrepo.doctor import State, check_machine, machine

    with live_progress() as progress:
        checks = list(check_machine(settings, progress))
    styles = {State.WORKS: "green", State.FAILS: "bold red", State.NOT_TRIED: "dim"}
    table = Table.grid(Column(no_wrap=True), Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for check in checks:
        table.add_row(check.name, Text(check.state, styles[check.state]), Text(one_line(check.detail, 1000)))
    failed = {check.name for check in checks if check.state is State.FAILS}
    if "Sandbox" in failed:
        verdict = "vetrepo can read code here, but cannot install it or run its tests."
    else:
        verdict = "vetrepo can read, install and test code here" + (", but for what fails above." if failed else ".")
    Console(highlight=False).print(Text(machine()), "", table, "", verdict, sep="\n")


def cache(
    clear: Annotated[bool, Option("--clear", help="Empty it. Saved assessments are elsewhere, and stay.")] = False,
) -> None:
    """Say how large the cache of toolchains and downloads is, or empty it."""
    from vetrepo.sandbox import cache

    settings = read_settings(Network.NONE)
    try:
        if clear:
            cache.clear(settings)
    except OSError as error:
        raise UnavailableError(
            f"{settings.cache_dir} cannot be emptied: {error.strerror}. Check who owns it."
        ) from None
    typer.echo(f"{settings.cache_dir} holds {in_units(cache.size(settings))}. Its limit is {settings.cache_gib:g} GiB.")
