"""Rules on what the README says and the code does not bear out. A true statement earns nothing."""

from collections.abc import Collection, Iterator

from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import BOASTS, ReadmeFacts, Statement, Topic, Truth
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, Rule, rule
from vetrepo.text import counted

MANY_BOASTS = 3  # fewer may be a README that fell behind the code


@rule(
    Severity.MEDIUM,
    reason="The README describes more than was delivered, so its other promises need checking too.",
    fix="Ask where the missing work is. Value the project by its code, and correct the README.",
)
def readme_overstates(results: Results) -> Iterator[Hit]:
    for evidence, false in _false_statements(results, BOASTS):
        claims = f"{counted(len(false), 'claim')} in the README {agreeing(len(false), 'do not hold')}"
        yield _hit(claims, evidence, false, Severity.HIGH if len(false) >= MANY_BOASTS else None)


@rule(
    Severity.MEDIUM,
    reason="A newcomer who follows the README gets stuck, and has to work out the steps alone.",
    fix="Follow the README on a clean machine, and correct each step that fails.",
)
def readme_steps_fail(results: Results) -> Iterator[Hit]:
    for evidence, false in _false_statements(results, (Topic.INSTALL, Topic.COMMAND)):
        blocks_setup = len(false) > 1 or false[0].topic is Topic.INSTALL
        steps = f"{counted(len(false), 'command')} in the README cannot work"
        yield _hit(steps, evidence, false, None if blocks_setup else Severity.LOW)


@rule(
    Severity.LOW,
    reason="The README has fallen behind the code, or these files were left out of what was handed over.",
    fix="Add the files, or correct the README.",
)
def readme_names_missing_files(results: Results) -> Iterator[Hit]:
    for evidence, false in _false_statements(results, (Topic.FILE,)):
        files = f"{counted(len(false), 'file')} that the README names {agreeing(len(false), 'are')} not there"
        yield _hit(files, evidence, false)


def _false_statements(results: Results, topics: Collection[Topic]) -> Iterator[tuple[str, list[Statement]]]:
    for item, facts in facts_in(results.evidence, ReadmeFacts):
        if false := [each for each in facts.statements if each.truth is Truth.FALSE and each.topic in topics]:
            yield item.id, false


def _hit(opening: str, evidence: str, false: list[Statement], severity: Severity | None = None) -> Hit:
    quoted = listed(f"“{statement.text}”" for statement in false)
    why = f" {false[0].why}" if len({statement.why for statement in false}) == 1 else ""
    return Hit(f"{opening}: {quoted}.{why}", evidence, [statement.location for statement in false], severity)


RULES: tuple[Rule, ...] = (readme_overstates, readme_steps_fail, readme_names_missing_files)
