"""Rules on what reading and linting the product code shows."""

from collections.abc import Iterator

from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Severity
from vetrepo.records.code import RiskLevel
from vetrepo.records.lint import LintFacts, LintHit
from vetrepo.records.record import Location
from vetrepo.rules.phrases import agreeing, as_sentence
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, rule
from vetrepo.text import counted, one_line

RISKY = (RiskLevel.CRITICAL, RiskLevel.HIGH)
MUCH_RISKY_PERCENT = 25
MOSTLY_RISKY_PERCENT = 50
MUCH_DUPLICATED_PERCENT = 10
UNTIDY_PER_THOUSAND_LINES = 10
LARGE_CYCLE = 5  # files
# The linters count these as untidiness, since they are sometimes meant.
SUSPECT = ("B020", "B023", "F811", "F841", "no-async-promise-executor", "no-self-assign", "no-unreachable")


def risky_percent(code: ArchitectureFacts) -> float:
    """Of the lines in product functions."""
    return sum(code.percent_by_risk.get(level, 0) for level in RISKY)


@rule(
    Severity.LOW,
    reason="Long functions with many branches are where changes take longest and break most.",
    fix="Put tests around each one, then split it, beginning with those that change often.",
)
def risky_functions(results: Results) -> Iterator[Hit]:
    if not (code := results.architecture):
        return
    risky = [function for function in code.facts.riskiest if function.risk_level in RISKY]
    if not risky:
        return
    count = sum(code.facts.functions_by_risk.get(level, 0) for level in RISKY)
    percent = risky_percent(code.facts)
    worst = max(risky, key=lambda function: function.risk_score)
    name = one_line(worst.name.replace("(anonymous).", "").replace("(anonymous)", "a nameless one"), 60)
    severity = Severity.LOW
    if count > 1 and percent >= MUCH_RISKY_PERCENT:
        severity = Severity.HIGH if percent >= MOSTLY_RISKY_PERCENT else Severity.MEDIUM
    yield Hit(
        f"{count:,} of {counted(code.facts.functions, 'function')} {agreeing(count, 'are')} hard to change safely. "
        f"The hardest is {name} in {one_line(worst.file)}, "
        f"with {counted(worst.complexity, 'path')} through {counted(worst.nloc, 'line')}.",
        code.id,
        [Location(path=function.file, line=function.start_line) for function in risky],
        severity,
    )


@rule(
    Severity.MEDIUM,
    reason="Mistakes such as an undefined name fail as soon as that line runs.",
    fix="Look at each place, and run a linter on every change.",
)
def likely_bugs(results: Results) -> Iterator[Hit]:
    for lint in results.linters:
        if count := lint.facts.likely_bugs:
            bugs = [hit for hit in lint.facts.examples if hit.likely_bug]
            example = f"{':' if count == 1 else ', such as:'} {one_line(bugs[0].message, 100)}" if bugs else ""
            rare = count * 1000 < lint.facts.lines
            yield Hit(
                as_sentence(f"The linter finds {counted(count, 'likely bug')}{example}"),
                lint.id,
                [bug.location for bug in bugs],
                Severity.LOW if rare else Severity.MEDIUM,
            )


def suspects(lint: LintFacts) -> list[LintHit]:
    return [hit for hit in lint.examples if any(name in hit.rule for name in SUSPECT)]


@rule(
    Severity.LOW,
    reason="A value that is never used, or a line that never runs, is often a step that was forgotten.",
    fix="Look at each place: finish what it was for, or delete it.",
)
def suspect_code(results: Results) -> Iterator[Hit]:
    for lint in results.linters:
        if hits := suspects(lint.facts):
            message = f"The linter doubts {counted(len(hits), 'line')}. The first: {one_line(hits[0].message, 100)}"
            yield Hit(as_sentence(message), lint.id, [hit.location for hit in hits])


@rule(
    Severity.LOW,
    reason="Unused names and leftovers slow every reader down, and real mistakes hide among them.",
    fix="Let the linter fix what it can, and run it on every change.",
)
def untidy_code(results: Results) -> Iterator[Hit]:
    for lint in results.linters:
        facts = lint.facts
        if facts.findings >= 10 and facts.per_thousand_lines >= UNTIDY_PER_THOUSAND_LINES:
            message = f"The linter has {facts.findings:,} findings, {facts.per_thousand_lines:.0f} per thousand lines."
            yield Hit(message, lint.id, [hit.location for hit in facts.examples])


@rule(
    Severity.MEDIUM,
    reason="A fix made in one copy is easily missed in the others.",
    fix="Move the largest repeated blocks into one shared function each.",
)
def duplicated_code(results: Results) -> Iterator[Hit]:
    if (code := results.architecture) and (percent := code.facts.duplicated_percent) >= MUCH_DUPLICATED_PERCENT:
        places = [place for clone in code.facts.clones for place in clone.places]
        yield Hit(f"{percent:.0f}% of the product code is duplicated.", code.id, places)


@rule(
    Severity.LOW,
    reason="Files that all load each other cannot be understood, tested or replaced one at a time.",
    fix="Move what they share into a file that imports none of them.",
)
def import_cycle(results: Results) -> Iterator[Hit]:
    if not (code := results.architecture):
        return
    largest = max(code.facts.import_cycles, key=len, default=())
    if len(largest) >= LARGE_CYCLE:
        files = [Location(path=path) for path in largest]
        yield Hit(f"{len(largest):,} files import each other in a circle.", code.id, files)
