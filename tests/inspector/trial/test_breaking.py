"""Which alarms stand. The suite here is a function from a file's text to what each test does."""

import random
import time
from dataclasses import dataclass

import pytest

from vetrepo.code.mutation import read_sources
from vetrepo.ecosystems.ecosystem import Case, Reaction
from vetrepo.inspector.trial.strength.breaking import Breaker
from vetrepo.inspector.trial.strength.places import Place


@pytest.fixture(scope="module")
def source():
    return read_sources({"shop.py": "".join(f"def f{n}(a):\n    return a + {n + 1}\n" for n in range(20))}, 60)[0]


@dataclass
class Suite:
    alarm_of: object  # given a test's id, whether the code is broken, and the ids of the tests that run

    def run(self, purpose, edits, tests, seconds, *, to_the_end):
        is_broken, ids = b" - " in edits.get("shop.py", b""), [case.id for case in tests]
        alarms = {id_: alarm for id_ in ids if (alarm := self.alarm_of(id_, is_broken, ids))}
        return Reaction(frozenset(ids) - alarms.keys(), alarms)


def verdicts(source, suite, covering, *, others=(), distrusted=()):
    """Each place's alarm, and the breaker."""
    cases = {id_: Case(id_, "test_shop.py", "passed") for id_ in (*others, *covering)}
    places = [Place(source, mutant, tuple(cases[id_] for id_ in covering)) for mutant in source.mutants]
    deadline = time.monotonic() + 3600
    breaker = Breaker(suite, cases, 1, deadline, deadline, set(distrusted))
    return [verdict.alarm for verdict in breaker.try_all(places)], breaker


def test_a_failed_check_outranks_an_earlier_crash(source):
    suite = Suite(lambda id_, is_broken, _: id_ if is_broken else None)
    assert verdicts(source, suite, ["crash", "check"])[0] == ["check"] * 20


@pytest.mark.parametrize("chance", [0.02, 0.1, 0.5])
def test_tests_that_fail_at_random_earn_next_to_nothing(source, chance):
    dice = random.Random(1)
    suite = Suite(lambda *_: "check" if dice.random() < chance else None)
    tests = [f"test{n}" for n in range(200)]
    alarms, _ = verdicts(source, suite, tests, distrusted=[id_ for id_ in tests if suite.alarm_of()])
    assert len(alarms) == 20
    assert alarms.count("check") <= 2


@pytest.mark.parametrize("checks", [True, False])
def test_a_test_that_needs_the_one_before_it_is_judged_with_it(source, checks):
    def alarm_of(id_, is_broken, running):
        return "check" if id_ == "reads" and ("creates" not in running or (checks and is_broken)) else None

    alarms, breaker = verdicts(source, Suite(alarm_of), ["reads"], others=["creates"])
    assert alarms == ["check" if checks else None] * 20
    assert not breaker.distrusted


@pytest.mark.parametrize(("notices", "slow_runs"), [("quick", 0), ("slow", 2)])
def test_slow_tests_run_only_if_the_quick_ones_notice_nothing(source, notices, slow_runs):
    ran = []
    suite = Suite(lambda id_, is_broken, _: ran.append(id_) or ("check" if is_broken and id_ == notices else None))
    cases = {"slow": Case("slow", "", "passed", seconds=30), "quick": Case("quick", "", "passed")}
    breaker = Breaker(suite, cases, 1, float("inf"), float("inf"), set())
    [verdict] = breaker.try_all([Place(source, source.mutants[0], tuple(cases.values()))])
    assert (verdict.witness.id, ran.count("slow")) == (notices, slow_runs)


def test_tests_that_no_longer_pass_at_all_give_no_verdict(source):
    assert verdicts(source, Suite(lambda *_: "check"), ["stateful"])[0] == []


def test_when_the_budget_ends_the_places_so_far_stand(source, monkeypatch):
    clock = [0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])

    def alarm_of(_id, is_broken, _running):
        clock[0] += 1000
        return "check" if is_broken else None

    alarms, breaker = verdicts(source, Suite(alarm_of), ["slow"])
    assert (alarms, breaker.out_of_time) == (["check"] * 4, True)


@pytest.mark.parametrize(("seconds", "alarms"), [(3600, ["hang"]), (8, [])])
def test_a_run_that_our_budget_cut_short_is_no_hang(source, monkeypatch, seconds, alarms):
    class Hangs:
        def run(self, purpose, edits, tests, seconds, *, to_the_end):
            return Reaction(frozenset(["test"] if to_the_end else []), {}, timed_out=not to_the_end)

    monkeypatch.setattr(time, "monotonic", lambda: 0)
    case = Case("test", "test_shop.py", "passed")
    breaker = Breaker(Hangs(), {"test": case}, 1, seconds, seconds, set())
    assert [verdict.alarm for verdict in breaker.try_all([Place(source, source.mutants[0], (case,))])] == alarms
