"""One sub-project's trial: a short ladder of attempts to install, build, start and test it."""

from vetrepo.inspector.trial.ladder import run_trial
from vetrepo.inspector.trial.outcome import Trial

__all__ = ["Trial", "run_trial"]
