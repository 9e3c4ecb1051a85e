"""Cadence, recency, and who knows the code, from the commits that people made."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from vetrepo.inspector.analyze_git_history.authorship import authors_of_files, key_people
from vetrepo.inspector.analyze_git_history.people import people_of
from vetrepo.inspector.analyze_git_history.work import code_commits, uploaded_share
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, not_measured, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.history import Contributor, HistoryFacts, KeyAuthor, LinesChanged
from vetrepo.records.source import Commit
from vetrepo.source import Snapshot
from vetrepo.source.git import require_git
from vetrepo.source.history import lines_changed
from vetrepo.source.roles import is_code
from vetrepo.text import counted, one_line

NAME = HistoryFacts.TOOL
subjects = whole_target

_MOST_LISTED = 10
_YEAR = timedelta(days=365)


def examine(inspection: Inspection, subject: None) -> Observation:
    if inspection.snapshot.tracking:
        require_git()
    history = inspection.history
    if history is None:
        return not_measured("There is no git history in what we were given.")
    if history.shallow:
        return not_measured("The git history is cut short. Fetch all of it with `git fetch --unshallow`.")
    commits = [commit for commit in history.commits if not commit.is_bot]
    if not commits:
        return not_measured("Every commit in the git history is a bot's.")
    facts = history_facts(inspection.snapshot, commits, datetime.now(UTC))
    summary = (
        f"{counted(facts.commits, 'commit')} by {counted(facts.authors, 'author')}, "
        f"from {facts.first_commit} to {facts.last_commit}."
    )
    return Observation(EvidenceStatus.OK, summary, facts)


def history_facts(snapshot: Snapshot, commits: Sequence[Commit], now: datetime) -> HistoryFacts:
    """`commits` are people's, the newest first."""
    person = people_of(commits)
    days = [min(commit.date, now) for commit in commits]  # a wrong clock must not keep a project fresh for years
    recent = [commit for commit in commits if commit.date > now - _YEAR]
    months = Counter(f"{day.year}-{day.month:02}" for day in days)
    unmerged = [commit for commit in commits if not commit.is_merge]
    written = Counter(map(person, unmerged or commits))
    present = {person(commit) for commit, day in zip(commits, days, strict=True) if day > days[0] - _YEAR}

    product = {file.path: file.size for file in snapshot.files if file.role is Role.PRODUCT and is_code(file.path)}
    # A project with no code that we know still has files that someone wrote.
    authors = authors_of_files(commits, person, product) or authors_of_files(
        commits, person, {file.path for file in snapshot.files}
    )
    key = key_people(authors)
    authored = sum(product.get(path, 0) for path in authors)
    known = {path for commit in commits if person(commit) in present for path, old, new in commit.changes if old != new}
    orphaned = sum(product.get(path, 0) for path in authors.keys() - known)

    work = code_commits(snapshot, commits)
    work_days = [min(commit.date, now) for commit in work]
    uploaded = uploaded_share(commits, work, product)
    changed = lines_changed(snapshot, unmerged[0]) if unmerged else None
    return HistoryFacts(
        commits=len(commits),
        authors=len(set(map(person, commits))),
        bus_factor=max(1, len(key)),
        first_commit=min(days).date(),
        last_commit=max(days).date(),
        days_since_last_commit=(now - max(days)).days,
        active_months=len(months),
        commits_last_year=len(recent),
        authors_last_year=len(set(map(person, recent))),
        commits_by_month=dict(sorted(months.items())),
        top_contributors=tuple(
            Contributor(name=one_line(name, 80), commits=count) for name, count in written.most_common(_MOST_LISTED)
        ),
        key_authors=tuple(
            KeyAuthor(name=one_line(name, 80), percent_of_files=round(100 * share, 1), left=name not in present)
            for name, share in list(key.items())[:_MOST_LISTED]
        ),
        orphaned_percent=round(100 * orphaned / authored, 1) if authored else None,
        code_commits=len(work) if authored else None,
        code_months=len({(day.year, day.month) for day in work_days}) if authored else None,
        last_code_commit=max(work_days).date() if work else None,
        days_since_code_commit=(now - max(work_days)).days if work else None,
        uploaded_percent=round(100 * uploaded, 1) if authored else None,
        last_change=changed and LinesChanged(added=changed[0], deleted=changed[1]),
    )
