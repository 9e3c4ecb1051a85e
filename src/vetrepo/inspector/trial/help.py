"""Which of the things that we supplied the project needed. That takes an attempt which failed without it."""

from collections.abc import Collection, Sequence

from vetrepo.inspector.trial.outcome import Rung


def lacked(rung: Rung, best: Rung) -> tuple[str, ...]:
    """What the best attempt was given, and this one failed without. One that did not install shows nothing of later."""
    if not (rung.troubles or rung.blocked) or rung.abandoned or rung.met_an_outage:
        return ()
    given = {each.text for each in rung.notes.supplied}
    reached = (each for each in best.notes.supplied if each.stage == "install" or rung.attempt.install.ok)
    return tuple(each.text for each in reached if each.text not in given)


def count_as_help(best: Rung, lacked_by_attempt: Sequence[Collection[str]]) -> None:
    needed = [each for each in best.notes.supplied if any(each.text in texts for texts in lacked_by_attempt)]
    best.notes.help[:0] = needed
    best.notes.supplied = [each for each in best.notes.supplied if each not in needed]
