"""Cadence, recency and contributors, from the commits that people made."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate

from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import Contributor, EvidenceStatus, HistoryFacts
from vetrepo.records.source import Commit
from vetrepo.text import counted, one_line

NAME = HistoryFacts.TOOL
subjects = whole_target

_MOST_LISTED = 10


def examine(inspection: Inspection, subject: None) -> Observation:
    history = inspection.history
    if history is None:
        return not_measured("There is no git history in what we were given.")
    if history.shallow:
        return not_measured("The git history is cut short. Fetch all of it with `git fetch --unshallow`.")
    commits = [commit for commit in history.commits if not commit.is_bot]
    if not commits:
        return not_measured("Every commit in the git history is a bot's.")
    facts = history_facts(commits, datetime.now(UTC))
    summary = (
        f"{counted(facts.commits, 'commit')} by {counted(facts.authors, 'author')}, "
        f"from {facts.first_commit} to {facts.last_commit}."
    )
    return Observation(EvidenceStatus.OK, summary, facts)


def history_facts(commits: Sequence[Commit], now: datetime) -> HistoryFacts:
    person = _people(commits)
    days = [min(commit.date, now) for commit in commits]  # a wrong clock must not keep a project fresh for years
    recent = [commit for commit in commits if commit.date > now - timedelta(days=365)]
    months = Counter(day.strftime("%Y-%m") for day in days)
    written = Counter(person[commit.author] for commit in [c for c in commits if not c.is_merge] or commits)
    return HistoryFacts(
        commits=len(commits),
        authors=len(set(person.values())),
        bus_factor=_fewest_who_made_most(written),
        first_commit=min(days).date(),
        last_commit=max(days).date(),
        days_since_last_commit=(now - max(days)).days,
        active_months=len(months),
        commits_last_year=len(recent),
        authors_last_year=len({person[commit.author] for commit in recent}),
        commits_by_month=dict(sorted(months.items())),
        top_contributors=tuple(
            Contributor(name=one_line(name, 80), commits=count) for name, count in written.most_common(_MOST_LISTED)
        ),
    )


def _people(commits: Sequence[Commit]) -> dict[str, str]:
    """Each author's name to the newest name of the same person. A shared name or address joins two signatures."""
    joined: dict[str, str] = {}

    def root(key: str) -> str:
        while (parent := joined.setdefault(key, key)) != key:
            key = parent
        return key

    signatures = dict.fromkeys((commit.author, commit.email) for commit in commits)
    for name, email in signatures:
        if "@" in email:
            joined[root(email.casefold())] = root(name.casefold())
    newest: dict[str, str] = {}
    return {name: newest.setdefault(root(name.casefold()), name) for name, _ in signatures}


def _fewest_who_made_most(commits_by_person: Counter[str]) -> int:
    """The fewest people who together made more than half of the commits."""
    totals = accumulate(count for _, count in commits_by_person.most_common())
    return next(people for people, total in enumerate(totals, 1) if 2 * total > commits_by_person.total())
