"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from vetrepo.settings import Network

MODELS = "gemini, openai, anthropic, PROVIDER:NAME, ollama:NAME, local:NAME or none. Default: VETREPO_MODEL."

Target = Annotated[str, Argument(metavar="TARGET", help="A folder, a git URL, or a zip or tar archive.")]
Ref = Annotated[str | None, Option(metavar="NAME", help="The branch, tag or commit to read.")]
NoRun = Annotated[bool, Option("--no-run", help="Only read: execute none of the assessed code.")]
Quick = Annotated[bool, Option("--quick", help="Install and test, but skip coverage and mutation.")]
Reach = Annotated[
    Network | None, Option(case_sensitive=False, help="What installs may reach. Default: VETREPO_NETWORK, or public.")
]
Offline = Annotated[bool, Option("--offline", help="The same as --network none.")]
AllowHost = Annotated[list[str] | None, Option(metavar="HOST", help="One more host to download from.")]
Reader = Annotated[
    str | None, Option("--for", metavar="READER", help="Weigh the score for: buyer, hiring, takeover or dependency.")
]
Model = Annotated[str | None, Option(metavar="NAME", help=f"Have a model judge and explain too. {MODELS}")]
Investigate = Annotated[bool, Option("--investigate", help="Let the model look deeper, and prove what it finds.")]
Budget = Annotated[int, Option(metavar="REQUESTS", help="How many requests an investigation may make.")]
Task = Annotated[Path | None, Option(metavar="FILE", help="An assignment, whose requirements the investigation tries.")]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The time that a target's code gets in all.")]
NoCode = Annotated[bool, Option("--no-code", help="Leave all source and logs out of what is printed and saved.")]
DayRate = Annotated[str | None, Option(metavar="AMOUNT", help="Price the repairs at this rate, such as '600 EUR'.")]
FailUnder = Annotated[float | None, Option(metavar="N", help="Exit with 1 if the score is below N.")]
