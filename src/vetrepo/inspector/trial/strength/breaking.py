"""Break each place in turn, and make sure that a test which fails does so because of it."""

import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from vetrepo.ecosystems.ecosystem import Alarm, Case, MutationRunner, Reaction
from vetrepo.inspector.trial.harmless import harmlessly_edited
from vetrepo.inspector.trial.strength.places import Place

_BEST_FIRST: tuple[Alarm, ...] = ("check", "hang", "crash")
_CACHES = re.compile(rb"lru_cache|cached_property|@(?:\w+\.)?(?:cache|memoize)")
_MOST_FALSE_ALARMS = 3  # at one place
_MOST_REPEATS = 5
_SLOW_SECONDS = 5
_SECONDS_TO_START = 10
FEWEST_PLACES = 10  # however slow the tests are: a smaller sample would leave them the benefit of the doubt


class _OutOfTimeError(Exception):
    pass


@dataclass(frozen=True)
class Verdict:
    place: Place
    alarm: Alarm | None = None
    witness: Case | None = None  # the test that noticed


@dataclass
class Breaker:
    mutation_runner: MutationRunner
    passing: Mapping[str, Case]
    suite_seconds: float
    deadline: float  # on the monotonic clock
    last_deadline: float  # the first few places, and the control run, may go on until this
    distrusted: set[str]  # the tests that have failed on sound code

    out_of_time: bool = False
    _until: float = 0  # the deadline of the runs under way

    def try_all(self, places: Sequence[Place]) -> list[Verdict]:
        """The verdicts that stand, in the order of the places."""
        verdicts = self._first_verdicts(places)
        self._until = self.last_deadline
        if (upheld := self._control(verdicts)) is None:
            return []
        standing: list[Verdict | None] = []
        for verdict in verdicts:
            try:
                is_sound = not verdict.witness or verdict.witness.id in upheld
                standing.append(verdict if is_sound else self._try_again(verdict.place))
            except _OutOfTimeError:  # the only test that noticed has failed the control
                standing.append(Verdict(verdict.place))
        return [verdict for verdict in standing if verdict]

    def _first_verdicts(self, places: Sequence[Place]) -> list[Verdict]:
        """Every place meets its quick tests before any meets the rest, so that slow tests cannot use the time up."""
        before_the_control = self.last_deadline - min(self.suite_seconds, (self.last_deadline - time.monotonic()) / 3)
        in_budget = min(self.deadline, before_the_control)
        tried: list[tuple[Place, Verdict]] = []
        with suppress(_OutOfTimeError):
            for place in places:
                self._until = before_the_control if len(tried) < FEWEST_PLACES else in_budget
                first = _with_its_quick_tests(place)
                if verdict := self._try(first, first.tests):
                    tried.append((place, verdict))
        verdicts = [verdict for _, verdict in tried]
        self._until = in_budget
        # A result that is cached is computed in one test, and may be checked in another.
        everyone = tuple(self.passing.values()) if any(_CACHES.search(it.source.text) for it in places) else ()
        with suppress(_OutOfTimeError):
            for number, (place, verdict) in enumerate(tried):
                tests = everyone or place.tests
                if not verdict.alarm and len(tests) > len(verdict.place.tests):
                    verdicts[number] = self._try(replace(place, tests=tests), tests) or verdict
        return verdicts

    def _try(self, place: Place, tests: Sequence[Case], witnesses: frozenset[str] | None = None) -> Verdict | None:
        """Only `witnesses` may notice, if they are named. The other tests run to prepare the ground for them."""
        for _ in range(_MOST_FALSE_ALARMS):
            if not (trusted := [case for case in tests if case.id not in self.distrusted]):
                break
            verdict = self._break(place, trusted, witnesses)
            if not (verdict and verdict.witness) or self._repeats(place, verdict.witness, trusted if witnesses else []):
                return verdict
            self.distrusted.add(verdict.witness.id)
        return Verdict(place)

    def _repeats(self, place: Place, witness: Case, company: Sequence[Case]) -> bool:
        """The more tests have failed on sound code, the more often an alarm must come before we believe it."""
        times = min(max(len(self.distrusted).bit_length(), bool(company)), _MOST_REPEATS)
        again = (self._break(place, company or [witness], frozenset([witness.id])) for _ in range(times))
        return all(verdict and verdict.alarm for verdict in again)

    def _break(self, place: Place, tests: Sequence[Case], witnesses: frozenset[str] | None) -> Verdict | None:
        """None if no test ran, so that none can be said to have missed it."""
        edits = {place.source.path: place.source.broken(place.mutant)}
        reaction = self._run(f"break {place.label}", edits, tests, to_the_end=False)
        candidates = [case for case in tests if witnesses is None or case.id in witnesses]
        for alarm in _BEST_FIRST:
            if witness := next((case for case in candidates if reaction.alarms.get(case.id) == alarm), None):
                return Verdict(place, alarm, witness)
        waiting = [case for case in candidates if case.id not in reaction.passed]
        if reaction.timed_out and waiting:
            return Verdict(place, "hang", waiting[0])
        return Verdict(place) if reaction.passed else None

    def _control(self, verdicts: Sequence[Verdict]) -> frozenset[str] | None:
        """The witnesses that pass when each place gets a harmless edit. None if there was no time to find out.

        It comes last, so that it also exposes a suite that an earlier mutant has left failing.
        """
        noticed = [verdict for verdict in verdicts if verdict.witness]
        if not (witnesses := list(dict.fromkeys(verdict.witness for verdict in noticed if verdict.witness))):
            return frozenset()
        edits = _harmless_edits([verdict.place for verdict in noticed])
        seconds = min(self._hang_seconds, self.last_deadline - time.monotonic())
        reaction = self.mutation_runner.run(
            "make harmless edits, as a control", edits, witnesses, seconds, to_the_end=True
        )
        cut_short = reaction.timed_out and seconds < self._hang_seconds and not reaction.alarms
        self.out_of_time |= cut_short
        return None if cut_short else reaction.passed

    def _try_again(self, place: Place) -> Verdict | None:
        """Its witness failed the control. It may only need the tests before it, so whole files run this time.

        None if the place's tests do not pass even so, with no edit at all.
        """
        files, own = {case.file for case in place.tests}, {case.id for case in place.tests}
        if own <= self.distrusted:
            return Verdict(place)
        tests = [case for case in self.passing.values() if case.file in files]
        control = self._run(f"edit {place.label} harmlessly", _harmless_edits([place]), tests, to_the_end=True)
        if own.isdisjoint(control.passed | self.distrusted):
            unedited = self._run("run some tests again", {}, tests, to_the_end=True)
            if own.isdisjoint(unedited.passed):
                return None
        self.distrusted |= {case.id for case in tests} - control.passed
        return self._try(place, tests, frozenset(own)) if own - self.distrusted else Verdict(place)

    def _run(self, purpose: str, edits: Mapping[str, bytes], tests: Sequence[Case], *, to_the_end: bool) -> Reaction:
        """A reaction that timed out is a hang. Where our budget ended the run first, there is no reaction."""
        left = self._until - time.monotonic()
        if left > 0:
            reaction = self.mutation_runner.run(
                purpose, edits, tests, min(left, self._hang_seconds), to_the_end=to_the_end
            )
            if reaction.alarms or not reaction.timed_out or left > self._hang_seconds:
                return reaction
        self.out_of_time = True
        raise _OutOfTimeError

    @property
    def _hang_seconds(self) -> float:
        return _SECONDS_TO_START + 2 * self.suite_seconds


def _with_its_quick_tests(place: Place) -> Place:
    quick = tuple(case for case in place.tests if not case.seconds)
    return replace(place, tests=quick) if quick and sum(case.seconds for case in place.tests) > _SLOW_SECONDS else place


def _harmless_edits(places: Sequence[Place]) -> dict[str, bytes]:
    sources = {place.source.path: place.source for place in places}
    return {
        path: harmlessly_edited(source, [place.mutant for place in places if place.source is source])
        for path, source in sources.items()
    }
