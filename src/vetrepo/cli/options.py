"""The options that several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

from typer import Argument, Option

from vetrepo.settings import Network, Settings, read_settings

MODELS = "gemini, openai, anthropic, PROVIDER:NAME, ollama:NAME, local:NAME or none. Default: VETREPO_MODEL."
FORMAT = Option("--format", case_sensitive=False, help="What to print.")

Target = Annotated[str, Argument(metavar="TARGET", help="A folder, a git URL, or a zip or tar archive.")]
Saved = Annotated[Path, Argument(metavar="SAVED", help="The folder that `assess` printed, or its assessment.json.")]
Ref = Annotated[str | None, Option(metavar="NAME", help="The branch, tag or commit to read.")]
NoRun = Annotated[bool, Option("--no-run", help="Only read: execute none of the assessed code.")]
Quick = Annotated[bool, Option("--quick", help="Install and test, but skip coverage and mutation.")]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The time that a target's code gets in all.")]
NoCode = Annotated[bool, Option("--no-code", help="Leave all source and logs out of what is printed and saved.")]
DayRate = Annotated[str | None, Option(metavar="AMOUNT", help="Price the repairs at this rate, such as '600 EUR'.")]
FailUnder = Annotated[float | None, Option(metavar="N", help="Exit with 1 if the score is below N.")]


def with_groups(command: Callable[..., Any]) -> Callable[..., Any]:
    """Typer has no groups of options. Here a parameter that is `Annotated` with a function stands for that function's
    parameters, and gets its result."""
    groups: dict[str, Callable[..., Any]] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if group := next(filter(inspect.isfunction, get_args(parameter.annotation)), None):
            groups[name] = with_groups(group)
        parameters += inspect.signature(groups[name]).parameters.values() if group else [parameter]

    @wraps(command)
    def run(**given: Any) -> Any:
        for name, group in groups.items():
            given[name] = group(**{member: given.pop(member) for member in inspect.signature(group).parameters})
        return command(**given)

    run.__signature__ = inspect.Signature([it.replace(kind=it.KEYWORD_ONLY) for it in parameters])  # type: ignore[attr-defined]
    run.__annotations__ = {it.name: it.annotation for it in parameters}
    return run


def _network(
    network: Annotated[
        Network | None,
        Option(case_sensitive=False, help="What installs may reach. Default: VETREPO_NETWORK, or public."),
    ] = None,
    offline: Annotated[bool, Option("--offline", help="The same as --network none.")] = False,
) -> Settings:
    return read_settings(Network.NONE if offline else network)


WithNetwork = Annotated[Settings, _network]


def _hosts(
    settings: WithNetwork,
    allow_host: Annotated[list[str] | None, Option(metavar="HOST", help="One more host to download from.")] = None,
) -> Settings:
    return read_settings(settings.network, allow_host or ())


WithHosts = Annotated[Settings, _hosts]


def _assessing(
    *,
    reader: Annotated[
        str | None,
        Option("--for", metavar="READER", help="Weigh the score for: buyer, hiring, takeover or dependency."),
    ] = None,
    no_run: NoRun = False,
    quick: Quick = False,
    settings: WithHosts,
    model: Annotated[str | None, Option(metavar="NAME", help=f"Have a model judge and explain too. {MODELS}")] = None,
    investigate: Annotated[
        bool, Option("--investigate", help="Let the model look deeper, and prove what it finds.")
    ] = False,
    budget: Annotated[int, Option(metavar="REQUESTS", help="How many requests an investigation may make.")] = 40,
    task: Annotated[
        Path | None, Option(metavar="FILE", help="An assignment, whose requirements the investigation tries.")
    ] = None,
    timeout: Timeout = 1800,
) -> dict[str, Any]:
    how = {"reader": reader, "run": not no_run, "quick": quick, "timeout": timeout}
    reach = {"network": settings.network, "allow_hosts": settings.allowed_hosts}
    return how | reach | {"model": model, "investigate": investigate, "budget": budget, "task": task}


Assessing = Annotated[dict[str, Any], _assessing]
"""The keyword arguments that `assess`, `compare` and `batch` have in common."""
