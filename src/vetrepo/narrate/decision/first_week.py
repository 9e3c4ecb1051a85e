"""A first week for whoever takes the project over: make it safe, run it, learn it, protect it, release it."""

from collections.abc import Iterator, Sequence

from vetrepo.narrate.decision.repairs import days, kind_of
from vetrepo.records.build import BuildFacts
from vetrepo.records.decision import Day, Repair, Task
from vetrepo.records.running import Status
from vetrepo.rules.code import RISKY
from vetrepo.rules.phrases import listed
from vetrepo.rules.results import Part, Results, status_of
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.text import counted, one_line

_MOST_PARTS = 3
_SMALL = 1  # days: a repair that could fit into the last


def first_week(results: Results, repairs: Sequence[Repair]) -> tuple[Day, ...]:
    parts = results.parts[:_MOST_PARTS]
    unsafe = [repair for repair in repairs if kind_of(repair) == "safety"]
    access = Task(text="Get your own access to the repository, and to wherever it is hosted or published.")
    running = _for_each([(part, _how_to_run(part.build.facts), part.build.id) for part in parts if part.build])
    plans = {
        "Take control, and run it": [access, *map(_task, unsafe), *(running or [Task(text="Install and start it.")])],
        "Find out what the tests are worth": list(_testing(parts)),
        "Learn the code": list(_learning(results)),
        "Protect the dangerous parts": list(_protecting(results)),
        "Make one small change, and release it": list(_releasing(repairs)),
    }
    return tuple(Day(goal=goal, tasks=tuple(tasks)) for goal, tasks in plans.items())


def _task(repair: Repair) -> Task:
    return Task(text=f"{repair.title}. {repair.fix}", evidence=repair.evidence)


def _for_each(said: Sequence[tuple[Part, str, str]]) -> list[Task]:
    """A task for each part, or a single one if it is the same for all."""
    if len(said) > 1 and len({text for _, text, _ in said}) == 1:
        return [Task(text=said[0][1], evidence=tuple(cited for _, _, cited in said))]
    return [Task(text=part.says(text), evidence=(cited,)) for part, text, cited in said]


def _how_to_run(build: BuildFacts) -> str:
    failed = next((verb for verb, stage in build.stages.items() if status_of(stage) is Status.FAILS), None)
    if build.install.status.passed:
        needs = f" It needs {listed(each.text for each in build.help)}." if build.help else ""
        needs += f" We gave it {listed(build.supplied)}." if build.supplied else ""
        rest = f" Then find out why it does not {failed}." if failed else ""
        if not failed and build.start.status is Status.UNDETERMINED:
            rest = " Then start it, which we did not manage."
        return f"Install it as we did{f', on {build.runtime}' if build.runtime else ''}.{needs}{rest}"
    if failed:
        return f"Find out why it does not {failed}. Begin with our attempts, so that you do not repeat them."
    if build.install.status is Status.NOT_NEEDED:
        return "Open it and try it. It needs no install."
    return "Install it on a clean machine, and write down each step. We have not seen it run."


def _testing(parts: Sequence[Part]) -> Iterator[Task]:
    yield from _for_each([(it, _about_tests(Tally.of(it.suite.facts)), it.suite.id) for it in parts if it.suite])
    yield Task(text="Have the install and the tests run on every change, if they do not already.")


def _about_tests(tally: Tally) -> str:
    match tally.state:
        case SuiteState.RAN if tally.failing:
            return f"Run the tests, and sort the {counted(tally.failing, 'failure')} into real bugs and stale tests."
        case SuiteState.RAN:
            return "Run the tests, and see that you get our result."
        case SuiteState.NO_REAL_TESTS:
            return "Write a first test, of the one thing that it must never get wrong."
        case SuiteState.BROKEN:
            return "Get the tests to start."
        case SuiteState.CANNOT_FAIL:
            return "Remove what hides the tests' failures, and see how many fail."
        case SuiteState.NOT_GIVEN:
            return "Ask for the tests, and run them."
    return "Run the tests. We have no result from them."


def _learning(results: Results) -> Iterator[Task]:
    if (code := results.architecture) and code.facts.entry_points:
        starts = listed(code.facts.entry_points[:2])
        yield Task(text=f"Follow one request or command through the code, from {starts}.", evidence=(code.id,))
    else:
        yield Task(text="Follow one typical use through the code, from its first call to its result.")
    if (history := results.history) and history.facts.key_authors:
        present = [author.name for author in history.facts.key_authors if not author.left]
        if present:
            text = f"Go through it with {listed(present[:2])}, who wrote much of it, and keep notes."
        else:
            text = "Its main authors have left. Find out whether one would answer questions for an hour."
        yield Task(text=text, evidence=(history.id,))


def _protecting(results: Results) -> Iterator[Task]:
    code = results.architecture
    if code and (risky := [each for each in code.facts.riskiest if each.risk_level in RISKY][:2]):
        names = listed(function_name(each.name, each.file, each.start_line) for each in risky)
        yield Task(text=f"Write tests around {names}. Change nothing there yet.", evidence=(code.id,))
    else:
        yield Task(text="Add a test around the part that you expect to change first.")
    for part in results.parts[:_MOST_PARTS]:
        if part.strength and (missed := len(part.strength.facts.survivors)):
            text = f"Add checks for the {counted(missed, 'place')} where we broke the code and no test noticed."
            yield Task(text=part.says(text), evidence=(part.strength.id,))


def _releasing(repairs: Sequence[Repair]) -> Iterator[Task]:
    small = [it for it in repairs if it.high_days <= _SMALL and kind_of(it) == "code"]
    for repair in small[:1]:
        text = f"{repair.title} ({days(repair.low_days, repair.high_days)}), from the repair list."
        yield Task(text=text, evidence=repair.evidence)
    yield Task(text="Take a change all the way to its users, and practise taking it back.")
    if repairs:
        yield Task(text="Correct the repair list's estimates by what this week has taught you.")


def function_name(name: str, file: str, line: int) -> str:
    where = one_line(file.rpartition("/")[2], 80)
    if name.endswith("(anonymous)"):
        return f"the function at line {line} of {where}"
    return f"{one_line(name.replace('(anonymous).', ''), 80)} in {where}"
