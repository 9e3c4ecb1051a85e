"""One plain-text log for each command that was run."""

import re

from vetrepo.records.running import Step
from vetrepo.text import one_line, printable


def log_path(step: Step) -> str:
    """A name that is safe on every file system, whatever the step's purpose holds."""
    purpose = re.sub(r"[^a-z0-9]+", "-", step.purpose.lower())[:40].strip("-")
    return f"logs/{step.number:03}-{purpose or 'step'}.log"


def ending(step: Step) -> str:
    how = f"stopped by {step.stopped_by}" if step.stopped_by else f"exit code {step.exit_code}"
    if step.exit_code is None and not step.stopped_by:
        how = "ended by us"
    return f"{how} after {step.seconds:.1f} s"


def log(step: Step) -> str:
    source = f", from {step.source}" if step.source else ""
    heading = one_line(f"{step.project}: {step.purpose}{source}", 500)
    return printable(f"# {heading}\n$ {step.command}\n{step.output.rstrip()}\n# {ending(step)}\n")
