"""What running the project showed: the install, the tests, and their strength."""

from collections.abc import Iterator

from vetrepo.checks.check import title
from vetrepo.records.build import BuildFacts
from vetrepo.records.strength import StrengthFacts
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.use import UseFacts
from vetrepo.report.exhibits.blocks import Block, Listing, functions_table, largest_first, pairs, place, table
from vetrepo.report.stages import FAULTS, STAGES, stage_label
from vetrepo.rules.phrases import agreeing
from vetrepo.text import counted

_PLANTED = {
    "failed": "failed, as it should: this suite can fail",
    "passed": "was reported as passing: this suite cannot fail",
    "not_run": "did not run",
}


def describe_build(build: BuildFacts) -> Iterator[Block]:
    stages = zip(STAGES, build.stages.values(), strict=False)
    results = [(name, stage_label(stage)[0], stage.summary) for name, stage in stages]
    yield table("Stages", ("Stage", "Result", "What happened"), results, essential=True, prose=True)
    yield Listing("The recipe: the best attempt, as a script", build.recipe, essential=True)
    attempts = [(each.setup.reason, each.runtime, each.day, each.summary) for each in build.attempts]
    yield table("Every attempt", ("With", "Runtime", "On", "Result"), attempts, essential=len(attempts) > 1, prose=True)
    yield table("Changes that we made to our copy", (), [(change,) for change in build.changes], essential=True)
    yield table("Installed versions", ("Package", "Version"), sorted(build.packages.items()))
    hosts = [(each.host, each.count, f"refused: {each.refused}" if each.refused else "allowed") for each in build.hosts]
    yield table("Hosts asked for", ("Host", "Requests", "Answer"), hosts)


def describe_use(use: UseFacts) -> Iterator[Block]:
    yield pairs(
        "How we used it",
        {
            "Method": "only our own copy, with accounts and data that we made. Each fault was shown twice",
            "Its log-in": {True: "we got past it", False: "we did not get past it", None: ""}[use.signed_in],
            "Browser": use.without_browser and "none could be had, so its pages were only requested",
            "Time": use.out_of_time and "it ran out",
        },
    )
    refuted = [(title(it.kind), it.about) for it in use.refuted]
    yield table("Suspicions that the run disproved", ("Suspicion", "About"), refuted)
    yield from (Listing("A crash of our own", it) for it in use.crashed)


def describe_suite(suite: SuiteFacts) -> Iterator[Block]:
    counts = suite.counts.model_dump()
    yield pairs(
        "The suite",
        {
            "Command": suite.command,
            "Results": ", ".join(f"{count:,} {name}" for name, count in counts.items() if count),
            "Time": suite.seconds and f"{suite.seconds:.1f} seconds" + ("" if suite.finished else ", then cut short"),
            "The failing test that we planted": suite.command and _PLANTED[suite.planted_test],
            "Test files": suite.files_found and f"{suite.files_found:,} found, {suite.files_run:,} run",
            "Tests found by reading": f"{suite.written_tests:,}, of which {suite.asserting_tests:,} check something",
            "Written by a project generator": suite.scaffold_tests,
        },
    )
    for group in suite.failures:
        caption = f"{counted(group.count, 'test')} {agreeing(group.count, group.cause)} ({FAULTS[group.fault]})"
        yield Listing(caption, "\n".join([*group.tests, "", group.example]).strip(), essential=len(suite.failures) <= 3)
    yield table("Test files that did not load", (), [(path,) for path in suite.files_not_loaded], essential=True)
    yield table("Tests that passed only when run again", (), [(name,) for name in suite.flaky], essential=True)
    yield table("Why tests were skipped", ("Reason", "Tests"), largest_first(suite.skip_reasons), essential=True)


def describe_strength(facts: StrengthFacts) -> Iterator[Block]:
    outcomes = {
        "failed a test's own check": facts.noticed_by_a_check,
        "crashed": facts.crashed,
        "hung": facts.hung,
        "went unnoticed": facts.tried - facts.noticed,
    }
    percent = facts.coverage_percent
    yield pairs(
        "Test strength",
        {
            "Coverage": percent is not None and f"{int(percent)}% of {counted(facts.statements, 'statement')}",
            "Code that we cannot measure": facts.unmeasured_lines and counted(facts.unmeasured_lines, "line"),
            "Places that we broke": facts.planned and f"{facts.tried} of the {facts.planned} chosen",
            "What happened": ", ".join(f"{number} {outcome}" for outcome, number in outcomes.items() if number),
            "Why not all": facts.why_not_tried,
            "Time": f"{facts.seconds:.0f} seconds, on a budget of {facts.budget_seconds:.0f}",
        },
    )
    survivors = [(place(each.location), each.before, each.after, each.tests) for each in facts.survivors]
    yield table("Breaks that no test noticed", ("Where", "Was", "Became", "Tests run"), survivors, essential=True)
    yield functions_table("Risky functions that no test runs", facts.untested_risky)
    files = [(file.path, file.statements, file.statements - file.covered) for file in facts.least_covered]
    yield table("The least covered files", ("File", "Statements", "Not run"), files)
    yield table("Tests that also fail on sound code", (), [(name,) for name in facts.distrusted_tests])
