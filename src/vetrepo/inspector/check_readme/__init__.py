"""Hold each checkable statement of the README against the files and against what the other tools measured."""

from collections import Counter
from collections.abc import Iterator

from vetrepo.inspector.check_readme.commands import check_commands
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.files import check_files
from vetrepo.inspector.check_readme.readme import Readme, find_readme
from vetrepo.inspector.check_readme.technologies import check_technologies
from vetrepo.inspector.check_readme.tests_and_ci import check_tests_and_ci
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.readme import BOASTS, ReadmeFacts, Statement, Topic, Truth
from vetrepo.text import counted, one_line

NAME = ReadmeFacts.TOOL
subjects = whole_target

_CHECKS = (check_tests_and_ci, check_technologies, check_commands, check_files)
_MOST_READMES = 8
_MOST_LISTED = 200


def examine(inspection: Inspection, subject: None) -> Observation:
    contents = Contents(inspection)
    folders = list(dict.fromkeys(["", *(project.path for project in inspection.projects if project.path != ".")]))
    readmes = list(filter(None, (find_readme(contents, folder) for folder in folders[:_MOST_READMES])))
    if not readmes:
        return not_measured("It has no README of its own to check.")
    statements = [statement for readme in readmes for statement in _statements(readme, contents)]
    statements.sort(key=lambda statement: list(Truth).index(statement.truth))
    tally, mask = Counter(statement.truth for statement in statements), masker(inspection)
    facts = ReadmeFacts(
        readmes=tuple(readme.path for readme in readmes),
        true=tally[Truth.TRUE],
        false=tally[Truth.FALSE],
        unchecked=tally[Truth.UNCHECKED],
        false_boasts=sum(each.truth is Truth.FALSE and each.topic in BOASTS for each in statements),
        statements=tuple(
            each.model_copy(update={"text": one_line(mask(each.text), 100), "why": one_line(mask(each.why))})
            for each in statements[:_MOST_LISTED]
        ),
    )
    summary = (
        f"Of {counted(len(statements), 'statement')} in the README: "
        f"{facts.true:,} true, {facts.false:,} false and {facts.unchecked:,} unchecked."
        if statements
        else "The README says nothing that can be checked."
    )
    return Observation(EvidenceStatus.PROBLEM if facts.false else EvidenceStatus.OK, summary, facts)


def _statements(readme: Readme, contents: Contents) -> Iterator[Statement]:
    """In the order of their lines. What is said twice counts once."""
    distinct: dict[tuple[Topic, str], Statement] = {}
    for check in _CHECKS:
        for statement in check(readme, contents):
            distinct.setdefault((statement.topic, statement.text.lower()), statement)
    yield from sorted(distinct.values(), key=lambda statement: statement.location.line or 0)
