"""What the attempts came to, and which of them is the best."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from vetrepo.ecosystems.ecosystem import Attempt, Lint
from vetrepo.ecosystems.options import SUPPLIES
from vetrepo.ecosystems.plan import Plan, Serve
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import AttemptLog, StageName
from vetrepo.records.running import (
    AttemptSummary,
    Counts,
    FailureGroup,
    Fault,
    Help,
    HelpKind,
    Project,
    Setup,
    Status,
    is_slow,
)
from vetrepo.records.strength import StrengthFacts
from vetrepo.text import counted

Planted = Literal["failed", "passed", "not_run"]

_ABOUT_AS_MANY = 0.9  # markers and optional packages change how many tests there are from one set-up to the next


def provisions(setup: Setup) -> dict[str, object]:
    """What we supply to a project of any ecosystem. Once supplied, it stays for the rest of the trial."""
    return {name: getattr(setup, name) for name in ("services", "ports", "accounts", "stand_ins", "variables")}


@dataclass
class Outcome:
    """An attempt, with what we made of it."""

    attempt: Attempt
    log: AttemptLog
    packages: dict[str, str] = field(default_factory=dict)
    start_plan: Plan = field(default_factory=Plan)  # what starts it for use
    faults: dict[StageName, Fault] = field(default_factory=dict)  # of each stage that failed as a whole
    unproven: set[StageName] = field(default_factory=set)  # those with no excuse but their own output
    curable: bool = False  # something went wrong that another set-up might put right
    failures: list[FailureGroup] = field(default_factory=list)
    blocked: frozenset[str] = frozenset()
    flaky: tuple[str, ...] = ()
    source_tests: frozenset[str] = frozenset()  # they pass, and fail after a harmless edit to the product
    planted: Planted = "not_run"
    why_no_cases: str = ""
    calls_its_server: bool = False  # its tests run no product code themselves, so no edit to it would reach them
    abandoned: bool = False  # the failures that it was meant to cure failed again, so the rest was not run
    crash: Exception | None = None  # ours, while running the tests

    @property
    def counts(self) -> Counts:
        cases = self.attempt.suite.cases if self.attempt.suite else ()
        tally = Counter(
            "blocked" if case.id in self.blocked else "passed" if case.id in self.flaky else case.outcome
            for case in cases
        )
        return Counts(
            passed=tally["passed"],
            failed=tally["failed"],
            errors=tally["error"],
            skipped=tally["skipped"],
            blocked=tally["blocked"],
        )

    @property
    def serves(self) -> bool:
        return any(isinstance(step, Serve) for step in self.start_plan.steps)

    @property
    def troubles(self) -> int:
        return self.counts.failed + self.counts.errors + len(self.faults)

    @property
    def met_an_outage(self) -> bool:
        install = self.attempt.install
        return not install.ok and any(request.met_an_outage for request in install.result.requests)

    def withhold_blame(self, project: Project) -> None:
        """The trial ended with a set-up untried, so nothing is shown to be the project's fault."""
        if self.attempt.suite and is_slow(self.attempt.suite.result.seconds, project):  # its tests used the time up
            self.unproven |= {stage for stage, fault in self.faults.items() if fault.is_the_projects}
        self.faults = {stage: Fault.UNKNOWN if fault.is_the_projects else fault for stage, fault in self.faults.items()}
        self.failures = [
            group.model_copy(update={"fault": Fault.UNKNOWN}) if group.fault.is_the_projects else group
            for group in self.failures
        ]

    def beats(self, other: "Outcome") -> bool:
        """A tie goes to the earlier attempt, which needed less."""
        installed = self.attempt.install
        if not other.attempt.install.ok:  # a trial that a limit cut short has not shown that nothing works
            # Nor has one that went on to need a host which we refuse.
            is_ours = self.faults.get("install") is Fault.ENVIRONMENT and other.faults["install"].is_the_projects
            return installed.ok or bool(installed.result.stopped_by) or is_ours
        if self.abandoned or not installed.ok:
            return False
        ours, theirs = self.counts.passed, other.counts.passed
        if min(ours, theirs) < _ABOUT_AS_MANY * max(ours, theirs):
            return ours > theirs
        if not ours and self._reached_a_test != other._reached_a_test:
            return self._reached_a_test
        if self.serves != other.serves and self._shortfall[0] == other._shortfall[0]:
            return self.serves
        return self._shortfall < other._shortfall or (self._shortfall == other._shortfall and self._got_past(other))

    def _got_past(self, other: "Outcome") -> bool:
        """The other stopped at something that we had yet to supply, or too new a version: not what to report."""
        supplied = provisions(self.attempt.setup) != provisions(other.attempt.setup) or any(
            it.values(self.attempt.setup) != it.values(other.attempt.setup) for it in SUPPLIES
        )
        ours, theirs = self.errors, other.errors
        imports_now = shows("name_was_removed", "\n".join(theirs)) and not shows("name_was_removed", "\n".join(ours))
        ended_otherwise = ours != theirs or self.counts.passed != other.counts.passed
        return (supplied or imports_now) and bool(self.faults) and ended_otherwise

    @property
    def stage_errors(self) -> list[str]:
        attempt = self.attempt
        return [check.why for check in (attempt.install, attempt.build, attempt.start) if check and not check.ok]

    @property
    def errors(self) -> list[str]:
        """The line with which each stage failed, and those of the commonest failures of its tests."""
        attempt, commonest = self.attempt, {test for group in self.failures[:2] for test in group.tests[:1]}
        cases = [case for case in attempt.unexplained if case.id in commonest and not case.checked]
        return [*self.stage_errors, self.why_no_cases, *(case.steady_message for case in cases)]

    @property
    def _reached_a_test(self) -> bool:
        cases = self.attempt.suite.cases if self.attempt.suite else ()
        return bool(self.blocked) or any(case.bad and not case.unloaded for case in cases)

    @property
    def _shortfall(self) -> tuple[int, int, int]:
        return self.troubles, sum(fault.is_the_projects for fault in self.faults.values()), self.counts.blocked

    def summary(self) -> AttemptSummary:
        attempt = self.attempt
        return AttemptSummary(
            setup=attempt.setup,
            day=date.today(),
            runtime=self.log.runtime,
            worked=not (self.troubles or self.abandoned),
            summary=self._in_words(),
            tests=self.counts if attempt.suite else None,
        )

    def _in_words(self) -> str:
        attempt, counts = self.attempt, self.counts
        if self.abandoned:
            return "It failed in the same way." if self.faults else "The same tests failed."
        parts = [
            f"It did not {name}: {check.why.rstrip('.')}."
            for name, check in (("install", attempt.install), ("build", attempt.build), ("start", attempt.start))
            if check and not check.ok
        ]
        if attempt.suite and not attempt.suite.cases:
            parts.append(f"No test ran: {self.why_no_cases.rstrip('.')}.")
        elif attempt.suite:
            causes = (f"; {group.count:,} {group.cause}" for group in self.failures[:2])
            parts.append(f"{counted(counts.passed, 'test')} passed{''.join(causes).rstrip('.')}.")
        return " ".join(parts) or "It installed."


@dataclass(frozen=True)
class Trial:
    best: Outcome
    summaries: list[AttemptSummary]  # of every attempt, in order
    strength: StrengthFacts | Exception | None = None  # None when it was not tried
    lint: Lint | Exception | None = None  # None where the linter needs no sandbox

    @property
    def help(self) -> list[Help]:
        as_of = self.best.attempt.setup.as_of
        if as_of is None:
            return self.best.log.help
        today = [summary for summary in self.summaries if not summary.setup.as_of]
        stage: StageName = "tests" if any(summary.tests for summary in today) else "install"
        dated = Help(text=f"the dependency versions of {as_of}", workaround=True, stage=stage, kind=HelpKind.DATED)
        return [dated, *self.best.log.help]

    def passing_status(self, stage: StageName) -> Status:
        """A stage passes with help when help first came in there. Tests rely on all that came before."""
        helped = any(item.stage == stage or (stage == "tests" and item.stage != "install") for item in self.help)
        return Status.PASSES_WITH_HELP if helped else Status.PASSES
