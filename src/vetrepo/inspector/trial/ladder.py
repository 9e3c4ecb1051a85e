"""The ladder: try a set-up, and while something curable goes wrong, the next one that the failure suggests."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from subprocess import TimeoutExpired

from vetrepo.ecosystems import ECOSYSTEMS, services, variables
from vetrepo.ecosystems.ecosystem import Declared, Lint, LintsInTheSandbox
from vetrepo.ecosystems.workbench import Notes, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial import second_look, strength
from vetrepo.inspector.trial.attempt import Climber
from vetrepo.inspector.trial.help import count_as_help, lacked
from vetrepo.inspector.trial.outcome import Rung, Trial, provisions
from vetrepo.masking import Mask
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Setup
from vetrepo.settings import Settings
from vetrepo.store.climbs import Climb, recall_climb, remember_climb

_RULES_OF_THE_CLIMB = 2  # a climb that was remembered under other rules is not recalled
_MOST_ATTEMPTS = 10
_MOST_TEST_RUNS = 6
_MOST_ROUNDS_OF_VARIABLES = 3
_SIGN_OF_AN_UNSET_VARIABLE = (
    r"(?i)\bundefined\b|\bNone(?:Type)?\b|must be (?:set|provided)|not be empty|required|missing|Invalid URL|NaN"
    r"|explicitly supplied"
)


def run_trial(
    bench: Workbench, code: Sequence[CodeFile], declared: Declared, settings: Settings, mask: Mask, *, quick: bool
) -> Trial:
    with ExitStack() as servers:
        climber = Climber(bench, ECOSYSTEMS[bench.project.ecosystem].runner(bench, code), code, declared, servers)
        trial = _find_what_works(climber, settings, mask)
        count_as_help(trial.best, [summary.lacked for summary in trial.summaries])
        if isinstance(climber.runner, LintsInTheSandbox):
            trial = replace(trial, lint=_lint(climber, climber.runner, trial.best))
        best = trial.best
        with suppress(UnavailableError, TimeoutExpired):  # then the first look stands
            second_look.take(climber, best)
        if quick or best.counts.passed <= len(best.source_tests) or best.planted == "passed":
            return trial
        try:
            climber.return_to(trial.best)
            return replace(trial, strength=strength.measure(climber, trial.best))
        except Exception as error:  # the tool that needs it reports it, and the counts still stand
            return replace(trial, strength=error)


def _lint(climber: Climber, linter: LintsInTheSandbox, best: Rung) -> Lint | Exception:
    try:
        if best.attempt.install.ok:
            climber.return_to(best)
        else:
            climber.bench.notes = Notes()
        return linter.lint()
    except Exception as error:  # `run_linter` reports it
        return error


def _find_what_works(climber: Climber, settings: Settings, mask: Mask) -> Trial:
    bench = climber.bench
    fingerprint = _fingerprint(bench, settings)
    if (known := recall_climb(settings, fingerprint)) and (trial := _repeat(climber, known)):
        return trial

    rungs = _climb(climber)
    best = _best(rungs)
    if best.attempt.setup.as_of:  # before it is called drift, today's failures get one more chance
        today = _best([rung for rung in rungs if not rung.attempt.setup.as_of])
        with suppress(UnavailableError):
            climber.look_for_flakes(today)
        best = _best(rungs)
    summaries = [rung.summary().model_copy(update={"lacked": lacked(rung, best)}) for rung in rungs]
    if len(rungs) > 1 and best.attempt.install.ok and bench.seconds_left > 0 and not rungs[-1].met_an_outage:
        mask.learn(step.output for step in bench.steps)
        remember_climb(settings, fingerprint, mask(Climb(attempts=tuple(summaries), best=rungs.index(best))))
    return Trial(best, summaries)


def _repeat(climber: Climber, known: Climb) -> Trial | None:
    """Go straight to the set-up that was best for these very files. If it now ends otherwise, it proves nothing."""
    before = known.attempts[known.best]
    rung = climber.attempt(before.setup, None)
    now = rung.summary()
    if (now.worked, now.tests) != (before.worked, before.tests) or not rung.attempt.install.ok:
        return None
    return Trial(rung, [now if summary is before else summary for summary in known.attempts])


def _climb(climber: Climber) -> list[Rung]:
    dependencies = [each.name for each in climber.declared.dependencies if each.runtime or not climber.declared.library]
    setup: Setup | None = climber.runner.first_setup().model_copy(
        update={"services": services.called_for(climber.bench, dependencies)}
    )
    rungs: list[Rung] = []
    while setup:
        best = _best(rungs) if rungs else None
        rung = climber.attempt(setup, best)
        rungs.append(climber.attempt(setup, best) if rung.met_an_outage else rung)
        setup = _next_setup(climber, rungs)
        # If the host came back, the next set-up would get the credit for it.
        if rungs[-1].met_an_outage or (setup and not _may_go_on(climber.bench, rungs)):
            _best(rungs).withhold_blame(climber.bench.project)
            break
    return rungs


def _best(rungs: Sequence[Rung]) -> Rung:
    best = rungs[0]
    for rung in rungs[1:]:
        best = rung if rung.beats(best) else best
    return best


def _may_go_on(bench: Workbench, rungs: Sequence[Rung]) -> bool:
    test_runs = sum(1 for rung in rungs if rung.counts.passed)
    last_suite = rungs[-1].attempt.suite
    time_for_another = bench.seconds_left > 5 + (last_suite.result.seconds if last_suite else 0)
    return len(rungs) < _MOST_ATTEMPTS and test_runs < _MOST_TEST_RUNS and time_for_another


def _next_setup(climber: Climber, rungs: Sequence[Rung]) -> Setup | None:
    """What any project may lack comes first: a database, then settings. Then its ecosystem has its say."""
    last = rungs[-1]
    setup = last.attempt.setup
    if last.attempt.install.ok:
        trouble = "\n".join([last.attempt.trouble, *(group.example for group in last.failures)])
        if (served := services.with_what_it_missed(setup, trouble, last.packages)) != setup:
            return served
        if settled := _with_variables(climber, rungs, trouble):
            return settled
    if not (last.curable or not last.attempt.install.ok) or last.attempt.install.result.stopped_by:
        return None
    proposal = climber.runner.next_setup([rung.attempt for rung in rungs])
    return proposal.model_copy(update=provisions(setup)) if proposal else None


def _with_variables(climber: Climber, rungs: Sequence[Rung], trouble: str) -> Setup | None:
    last = rungs[-1]
    setup = last.attempt.setup
    if not (last.faults or last.attempt.unexplained):
        return None
    named = [name for name in variables.named_as_unset(trouble) if name not in climber.bench.env]
    if named and len({rung.attempt.setup.variables for rung in rungs}) <= _MOST_ROUNDS_OF_VARIABLES:
        return setup.model_copy(update={"stand_ins": True, "variables": (*setup.variables, *named)})
    if not setup.stand_ins and _lacks_variables(climber, trouble):
        return setup.model_copy(update={"stand_ins": True})
    return None


def _lacks_variables(climber: Climber, trouble: str) -> bool:
    if not (unset := variables.unset_variables(climber.bench, climber.code)):
        return False
    if any(name in trouble for name in unset):
        return True
    return not climber.declared.library and bool(re.search(_SIGN_OF_AN_UNSET_VARIABLE, trouble))


def _fingerprint(bench: Workbench, settings: Settings) -> str:
    """Of everything that decides how a climb goes, other than the day."""
    orders = (bench.snapshot.cache_key, bench.project.label, bench.install_command, bench.test_command)
    sandbox = (bench.session.backend, settings.network, settings.allowed_hosts)
    digest = hashlib.sha256(ascii((_RULES_OF_THE_CLIMB, orders, sandbox)).encode())
    for file in bench.snapshot.files:
        digest.update(ascii((file.path, file.size)).encode() + bench.snapshot.read_text(file.path).encode())
    return digest.hexdigest()
