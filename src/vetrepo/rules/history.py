"""Rules on how the project has been looked after. None of them is about a person."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.rules.dossier import Dossier
from vetrepo.rules.phrases import DAYS_IN_A_YEAR, ago
from vetrepo.rules.rule import Hit, rule
from vetrepo.text import counted

DORMANT_DAYS = 2 * DAYS_IN_A_YEAR
LONG_LIVED_MONTHS = 12  # a take-home or a young project has one author by its nature
BULK_COMMITS = 2
BULK_LINES = 1000


@rule(
    Severity.MEDIUM,
    reason="A library can be finished, but an application's dependencies go on ageing and miss security fixes.",
    fix="Allow time to upgrade its dependencies before adding to it.",
)
def dormant_application(dossier: Dossier) -> Iterator[Hit]:
    history = dossier.history
    if history and dossier.application and (days := history.facts.days_since_last_commit) > DORMANT_DAYS:
        yield Hit(f"This application's last commit was {ago(days)}.", history.id)


@rule(
    Severity.LOW,
    reason="If that person leaves, much of what is known about the code leaves too.",
    fix="Agree on a hand-over, or have a second person review and release changes.",
)
def one_maintainer(dossier: Dossier) -> Iterator[Hit]:
    history = dossier.history
    if history and history.facts.bus_factor == 1 and history.facts.active_months >= LONG_LIVED_MONTHS:
        yield Hit("Most of the work rests on one person.", history.id)


@rule(
    Severity.LOW,
    reason="The history cannot show how the code grew, or who wrote it.",
    fix="Ask for the repository in which it was developed.",
)
def bulk_upload(dossier: Dossier) -> Iterator[Hit]:
    history, code = dossier.history, dossier.architecture
    if history and code and history.facts.commits <= BULK_COMMITS and code.facts.product_lines >= BULK_LINES:
        commits = counted(history.facts.commits, "commit")
        yield Hit(f"All {code.facts.product_lines:,} lines of product code arrived in {commits}.", history.id)
