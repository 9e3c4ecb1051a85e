"""The ladder: try a set-up, and while something curable goes wrong, the next one that the failure suggests."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from subprocess import TimeoutExpired

from vetrepo.ecosystems import data_folders, key_files, services, settings_modules, variables
from vetrepo.ecosystems.ecosystem import ChoosesServices, Lint, LintsInTheSandbox
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.stand_ins import is_ours
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import AttemptLog, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.inspector.trial import second_look, strength
from vetrepo.inspector.trial.attempt import TrialRunner
from vetrepo.inspector.trial.dead_ends import is_a_dead_end
from vetrepo.inspector.trial.help import count_as_help, lacked
from vetrepo.inspector.trial.outcome import Outcome, Trial, provisions
from vetrepo.masking import Mask
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup
from vetrepo.settings import Settings
from vetrepo.store.attempts import PastAttempts, recall_attempts, remember_attempts

_RULES_VERSION = 8  # a trial that was remembered under other rules is not recalled
_MOST_ATTEMPTS = 10
_MOST_TEST_RUNS = 6
_MOST_ROUNDS_OF_VARIABLES = 4


def run_trial(trial_runner: TrialRunner, settings: Settings, mask: Mask, *, quick: bool) -> Trial:
    if not trial_runner.runs_tests:
        return Trial(_best(outcomes := _try_setups(trial_runner)), [it.summary() for it in outcomes])
    trial = _find_what_works(trial_runner, settings, mask)
    count_as_help(trial.best, [summary.lacked for summary in trial.summaries])
    if isinstance(trial_runner.runner, LintsInTheSandbox):
        trial = replace(trial, lint=_lint(trial_runner, trial_runner.runner, trial.best))
    best = trial.best
    if best.calls_its_server:
        return trial
    with suppress(UnavailableError, TimeoutExpired):  # then the first look stands
        second_look.take(trial_runner, best)
    if quick or best.counts.passed <= len(best.source_tests) or best.planted == "passed":
        return trial
    try:
        trial_runner.return_to(trial.best)
        return replace(trial, strength=strength.measure(trial_runner, trial.best))
    except Exception as error:  # the tool that needs it reports it, and the counts still stand
        return replace(trial, strength=error)


def _lint(trial_runner: TrialRunner, linter: LintsInTheSandbox, best: Outcome) -> Lint | Exception:
    try:
        if best.attempt.install.ok:
            trial_runner.return_to(best)
        else:
            trial_runner.bench.log = AttemptLog()
        return linter.lint()
    except Exception as error:  # `run_linter` reports it
        return error


def _find_what_works(trial_runner: TrialRunner, settings: Settings, mask: Mask) -> Trial:
    bench = trial_runner.bench
    fingerprint = _fingerprint(bench, settings)
    if (known := recall_attempts(settings, fingerprint)) and (trial := _repeat(trial_runner, known)):
        return trial

    outcomes = _try_setups(trial_runner)
    best = _best(outcomes)
    if best.attempt.setup.as_of:  # before it is called drift, today's failures get one more chance
        today = _best([outcome for outcome in outcomes if not outcome.attempt.setup.as_of])
        with suppress(UnavailableError):
            trial_runner.look_for_flakes(today)
        best = _best(outcomes)
    summaries = [outcome.summary().model_copy(update={"lacked": lacked(outcome, best)}) for outcome in outcomes]
    if len(outcomes) > 1 and best.attempt.install.ok and bench.seconds_left > 0 and not outcomes[-1].met_an_outage:
        mask.learn(step.output for step in bench.steps)
        remember_attempts(
            settings, fingerprint, mask(PastAttempts(attempts=tuple(summaries), best=outcomes.index(best)))
        )
    return Trial(best, summaries)


def _repeat(trial_runner: TrialRunner, known: PastAttempts) -> Trial | None:
    """Go straight to the set-up that was best for these very files. If it now ends otherwise, it proves nothing."""
    before = known.attempts[known.best]
    outcome = trial_runner.attempt(before.setup, None)
    now = outcome.summary()
    if (now.worked, now.tests) != (before.worked, before.tests) or not outcome.attempt.install.ok:
        return None
    return Trial(outcome, [now if summary is before else summary for summary in known.attempts])


def _try_setups(trial_runner: TrialRunner) -> list[Outcome]:
    bench, declared, runner = trial_runner.bench, trial_runner.declared, trial_runner.runner
    dependencies = [each.name for each in declared.dependencies if each.runtime or not declared.library]
    product = (file for file in trial_runner.code if file.role is Role.PRODUCT and not declared.library)
    imported = {each.module for file in product for each in file.imports if not (each.deferred or each.type_only)}
    wanted = services.called_for(bench.snapshot, bench.project, dependencies, imported)
    wanted = runner.services(wanted) if isinstance(runner, ChoosesServices) else wanted
    setup: Setup | None = runner.first_setup().changed(services=wanted)
    outcomes: list[Outcome] = []
    while setup:
        best = _best(outcomes) if outcomes else None
        outcome = trial_runner.attempt(setup, best)
        outcomes.append(trial_runner.attempt(setup, best) if outcome.met_an_outage else outcome)
        setup = _next_setup(trial_runner, outcomes)
        # If the host came back, the next set-up would get the credit for it.
        is_cut_short = bench.seconds_left <= 0 and _best(outcomes) is not outcomes[-1]
        if outcomes[-1].met_an_outage or is_cut_short or (setup and not _may_go_on(bench, outcomes)):
            _best(outcomes).withhold_blame(bench.project)
            break
    if _lost_its_lock_to_us(outcomes[0], best := _best(outcomes)):
        best.withhold_blame(bench.project)
    return outcomes


def _lost_its_lock_to_us(first: Outcome, best: Outcome) -> bool:
    """Its lock file names a host that we refuse, and what fails with other versions may work with its own."""
    was_refused = first.faults.get("install") is Fault.ENVIRONMENT
    return was_refused and first.attempt.setup.locked and not best.attempt.setup.locked


def _best(outcomes: Sequence[Outcome]) -> Outcome:
    best = outcomes[0]
    for outcome in outcomes[1:]:
        best = outcome if outcome.beats(best) else best
    return best


def _may_go_on(bench: Workbench, outcomes: Sequence[Outcome]) -> bool:
    test_runs = sum(1 for outcome in outcomes if outcome.counts.passed)
    last_suite = outcomes[-1].attempt.suite
    time_for_another = bench.seconds_left > 5 + (last_suite.result.seconds if last_suite else 0)
    return len(outcomes) < _MOST_ATTEMPTS and test_runs < _MOST_TEST_RUNS and time_for_another


def _next_setup(trial_runner: TrialRunner, outcomes: Sequence[Outcome]) -> Setup | None:
    """What any project may lack comes first: a database, then settings. Then its ecosystem has its say."""
    last = outcomes[-1]
    setup = last.attempt.setup
    if last.attempt.install.ok:
        trouble = "\n".join([last.attempt.trouble, *(group.example for group in last.failures)])
        installed = last.packages or [it.name for it in trial_runner.declared.dependencies]  # Maven lists none
        if (served := services.with_what_it_missed(setup, trouble, installed)) != setup:
            return served
        if last.faults and (completed := _with_files_kept_out_of_git(trial_runner, last, trouble)):
            return completed
        if settled := _with_variables(trial_runner, outcomes, trouble):
            return settled
    if not (last.curable or not last.attempt.install.ok) or last.attempt.install.result.stopped_by:
        return None
    attempts = [outcome.attempt for outcome in outcomes]
    for _ in range(_MOST_ATTEMPTS):
        if not (proposal := trial_runner.runner.next_setup(attempts)):
            break
        if not is_a_dead_end(supplied := proposal.model_copy(update=provisions(setup)), outcomes):
            return supplied
        attempts.insert(-1, replace(last.attempt, setup=proposal))  # as good as tried
    return None


def _with_files_kept_out_of_git(trial_runner: TrialRunner, last: Outcome, trouble: str) -> Setup | None:
    bench, setup = trial_runner.bench, last.attempt.setup
    if keys := key_files.missing_in(trouble, bench):
        setup = Option.KEY_FILES.added(setup, *keys)
    if folders := data_folders.missing_in(trouble, bench):
        setup = Option.FOLDERS.added(setup, *folders)
    if modules := settings_modules.missing_in(trouble, bench.snapshot, trial_runner.code):
        setup = Option.SETTINGS_MODULES.added(setup, *modules).changed(stand_ins=True)
        setup = services.with_one_for_its_driver(bench, setup, last.packages)
    return setup if setup.arguments != last.attempt.setup.arguments else None


def _with_variables(trial_runner: TrialRunner, outcomes: Sequence[Outcome], trouble: str) -> Setup | None:
    last = outcomes[-1]
    setup = last.attempt.setup
    if not (last.faults or last.attempt.unexplained):
        return None
    reads = trial_runner.reads
    quoted = variables.quoted_in(trouble, reads) if not trial_runner.declared.library else []
    quoted += variables.of_a_refused_account(trouble, reads)
    named = [name for name in variables.named_as_unset(trouble) if name not in trial_runner.bench.env]
    named += [name for name in quoted if name not in (*setup.variables, *named)]
    unset = sorted(filter(is_ours, reads.required - variables.provided(trial_runner.bench)))
    if setup.stand_ins and any(name in "\n".join(last.stage_errors) for name in unset):
        named += unset  # it asks for one at a time, and even for those whose names suggest no value
    if named and len({outcome.attempt.setup.variables for outcome in outcomes}) <= _MOST_ROUNDS_OF_VARIABLES:
        setup = setup.changed(stand_ins=True, variables=(*setup.variables, *named))
    elif last.faults and shows("fails_whatever_the_settings", "\n".join(last.stage_errors or last.errors)):
        return None
    elif not setup.stand_ins and _lacks_variables(trial_runner, last, trouble):
        setup = setup.changed(stand_ins=True)
    elif trial_runner.declared.library or not last.faults:
        return None
    if any(map(reads.is_of_a_database, [*setup.variables, *reads.required])):
        setup = services.with_one_for_its_driver(trial_runner.bench, setup, last.packages)
    return setup if setup != last.attempt.setup else None


def _lacks_variables(trial_runner: TrialRunner, last: Outcome, trouble: str) -> bool:
    """A start may fail for want of one in any words, so there they are always worth a try."""
    if not (unset := trial_runner.reads.unset(variables.provided(trial_runner.bench))):
        return False
    if any(name in trouble for name in unset):
        return True
    return not trial_runner.declared.library and ("start" in last.faults or shows("may_lack_a_variable", trouble))


def _fingerprint(bench: Workbench, settings: Settings) -> str:
    """Of everything that decides how a trial goes, other than the day."""
    orders = (bench.snapshot.cache_key, bench.project.label, bench.install_command, bench.test_command)
    sandbox = (bench.session.backend, settings.network, settings.allowed_hosts)
    digest = hashlib.sha256(ascii((_RULES_VERSION, orders, sandbox)).encode())
    for file in bench.snapshot.files:
        digest.update(ascii((file.path, file.size)).encode() + bench.snapshot.read_text(file.path).encode())
    return digest.hexdigest()
