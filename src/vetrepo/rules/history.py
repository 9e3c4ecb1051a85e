"""Rules on how the project has been looked after. None of them is about a person."""

from collections.abc import Iterator

from vetrepo.records.assessment import Severity
from vetrepo.rules.phrases import DAYS_IN_A_YEAR, ago
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, rule
from vetrepo.text import counted

DORMANT_DAYS = 2 * DAYS_IN_A_YEAR
LONG_LIVED_MONTHS = 12  # a take-home or a young project has one author by its nature
BULK_COMMITS = 2
BULK_LINES = 1000
BULK_PERCENT = 90
ORPHANED_PERCENT = 60


@rule(
    Severity.MEDIUM,
    reason="A library can be finished, but an application's dependencies go on ageing and miss security fixes.",
    fix="Allow time to upgrade its dependencies before adding to it.",
)
def dormant_application(results: Results) -> Iterator[Hit]:
    if not (history := results.history) or not results.application:
        return
    if (days := history.facts.days_since_last_commit) > DORMANT_DAYS:
        yield Hit(f"This application's last commit was {ago(days)}.", history.id)
    elif (days := history.facts.days_since_code_commit or 0) > DORMANT_DAYS:
        yield Hit(f"The last commit that added to this application's code was {ago(days)}.", history.id)


@rule(
    Severity.LOW,
    reason="If that person leaves, much of what is known about the code leaves too.",
    fix="Agree on a hand-over, or have a second person review and release changes.",
)
def one_maintainer(results: Results) -> Iterator[Hit]:
    if not (history := results.history) or any(author.left for author in history.facts.key_authors):
        return  # others have already taken over
    if history.facts.bus_factor == 1 and history.facts.active_months >= LONG_LIVED_MONTHS:
        yield Hit("Most of the work rests on one person.", history.id)


@rule(
    Severity.LOW,
    reason="Nobody who still works on the project wrote that code, so changes to it are slower and riskier.",
    fix="Ask who can explain it, and allow time to learn it.",
)
def authors_left(results: Results) -> Iterator[Hit]:
    history = results.history
    if history and (percent := history.facts.orphaned_percent or 0) >= ORPHANED_PERCENT:
        message = f"Everyone who worked on {percent:.0f}% of the product code left over a year before the last commit."
        yield Hit(message, history.id)


@rule(
    Severity.LOW,
    reason="The history cannot show how the code grew, or who wrote it.",
    fix="Ask for the repository in which it was developed.",
)
def bulk_upload(results: Results) -> Iterator[Hit]:
    history, code = results.history, results.architecture
    if not history or not code or (lines := code.facts.product_lines) < BULK_LINES:
        return
    facts = history.facts
    writing = min(facts.commits, facts.code_commits or facts.commits)
    if writing <= BULK_COMMITS:
        out_of = f", out of {facts.commits:,}" if facts.commits > writing else ""
        yield Hit(f"All {lines:,} lines of product code arrived in {counted(writing, 'commit')}{out_of}.", history.id)
    elif (percent := facts.uploaded_percent or 0) >= BULK_PERCENT:
        yield Hit(f"{percent:.0f}% of the product code arrived in one commit, and has not changed since.", history.id)
