"""Which of the things that we supplied the project needed. That takes an attempt which failed without it."""

from collections.abc import Collection, Sequence

from vetrepo.inspector.trial.outcome import Outcome
from vetrepo.records.running import HelpKind


def lacked(outcome: Outcome, best: Outcome) -> tuple[str, ...]:
    """What the best attempt was given, and this one failed without. One that did not install shows nothing of later."""
    if not (outcome.troubles or outcome.blocked) or outcome.abandoned or outcome.met_an_outage:
        return ()
    is_no_better = (outcome.stage_errors, outcome.counts) == (best.stage_errors, best.counts)
    if outcome.stage_errors and is_no_better:
        return ()
    given = {each.text for each in outcome.log.supplied}
    reached = (each for each in best.log.supplied if each.stage == "install" or outcome.attempt.install.ok)
    return tuple(each.text for each in reached if each.text not in given and each.kind is not HelpKind.STEP)


def count_as_help(best: Outcome, lacked_by_attempt: Sequence[Collection[str]]) -> None:
    needed = [each for each in best.log.supplied if any(each.text in texts for texts in lacked_by_attempt)]
    best.log.help[:0] = needed
    best.log.supplied = [each for each in best.log.supplied if each not in needed]
