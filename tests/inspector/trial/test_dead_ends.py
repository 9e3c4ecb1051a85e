from datetime import date

from vetrepo.ecosystems.ecosystem import Attempt, Check
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.workbench import AttemptLog
from vetrepo.inspector.trial.dead_ends import is_a_dead_end
from vetrepo.inspector.trial.outcome import Outcome
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import Result

TODAY = Setup(reason="", runtime="3.12.*")
DATED = TODAY.changed(as_of=date(2024, 1, 1))


def failed(setup, error):
    result = Result(1, error, 0)
    attempt = Attempt(setup, Check(True, "", result), start=Check(False, error, result))
    return Outcome(attempt, AttemptLog(), faults={"start": Fault.PROJECT})


def test_an_error_that_other_versions_left_as_it_was_ends_the_search_for_versions():
    outcomes = [failed(TODAY, "no such setting"), failed(DATED, "no such setting")]
    assert is_a_dead_end(DATED.changed(runtime="3.9.*"), outcomes)
    assert not is_a_dead_end(Option.WITH.added(DATED, "six"), outcomes)


def test_a_new_error_does_not():
    assert not is_a_dead_end(DATED.changed(runtime="3.9.*"), [failed(TODAY, "one"), failed(DATED, "another")])
