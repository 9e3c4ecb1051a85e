"""Cadence, recency, and who knows the code, from the commits of people and of bots that write code."""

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
from vetrepo.source.history import lines_changed
from vetrepo.source.roles import is_code
from vetrepo.text import one_line

NAME = HistoryFacts.TOOL
subjects = whole_target

_MOST_LISTED = 10
_YEAR, _CLOCK_ERROR = timedelta(days=365), timedelta(days=2)
_WRITERS_SHARE = 0.25  # of a bot's commits


def examine(inspection: Inspection, subject: None) -> Observation:
    if tracking := inspection.snapshot.tracking:
        tracking.repository.require_readable()
    history = inspection.history
    if history is None:
        return not_measured("There is no git history in what we were given.")
    if history.shallow:
        return not_measured("The git history is cut short. Fetch all of it with `git fetch --unshallow`.")
    work = code_commits(inspection.snapshot, history.commits)
    if not (commits := _without_chores(history.commits, work)):
        return not_measured("Every commit in the git history is a bot's, and none wrote code.")
    counts = {commit.id for commit in commits}
    facts = history_facts(inspection.snapshot, commits, [it for it in work if it.id in counts], datetime.now(UTC))
    return Observation(EvidenceStatus.OK, f"{facts.makers}, from {facts.first_commit} to {facts.last_commit}.", facts)


def _without_chores(commits: Sequence[Commit], work: Sequence[Commit]) -> list[Commit]:
    """People's commits, and those of a bot whose job is to write code. One that bumps and tidies seldom adds any."""
    made = Counter(commit.author for commit in commits if commit.is_bot and not commit.is_merge)
    wrote = Counter(commit.author for commit in work if commit.is_bot)
    writers = {name for name in wrote if wrote[name] >= _WRITERS_SHARE * made[name]}
    return [commit for commit in commits if not commit.is_bot or commit.author in writers]


def history_facts(snapshot: Snapshot, commits: Sequence[Commit], work: Sequence[Commit], now: datetime) -> HistoryFacts:
    """`commits` come newest first, and `work` are those that wrote code."""
    person = people_of(commits)
    people = {person(commit) for commit in commits if not commit.is_bot}
    bots = Counter(name for commit in commits if (name := person(commit) if commit.is_bot else commit.agent))
    # A date in the future is false, and must not keep a project fresh for years: the newest true one stands in.
    newest = max((commit.date for commit in commits if commit.date < now + _CLOCK_ERROR), default=now)
    latest = min(newest, now)
    days = [min(commit.date, latest) for commit in commits]
    recent = [commit for commit, day in zip(commits, days, strict=True) if day > now - _YEAR]
    months = Counter(f"{day.year}-{day.month:02}" for day in days)
    unmerged = [commit for commit in commits if not commit.is_merge]
    written = Counter(person(commit) for commit in unmerged or commits if not commit.is_bot)
    present = {person(commit) for commit, day in zip(commits, days, strict=True) if day > days[0] - _YEAR}

    product = {file.path: file.size for file in snapshot.files if file.role is Role.PRODUCT and is_code(file.path)}
    # A project with no code that we know still has files that someone wrote.
    authors = authors_of_files(commits, person, product) or authors_of_files(
        commits, person, {file.path for file in snapshot.files}
    )
    key = key_people(authors, bots.keys() - people)
    authored = sum(product.get(path, 0) for path in authors)
    known = {change.path for commit in commits if person(commit) in present for change in commit.edits}
    orphaned = sum(product.get(path, 0) for path in authors.keys() - known)

    work_days = [min(commit.date, latest) for commit in work]
    uploaded = uploaded_share(commits, work, product)
    changed = lines_changed(snapshot, unmerged[0]) if unmerged else None
    return HistoryFacts(
        commits=len(commits),
        authors=len(people),
        bus_factor=len(key) or min(1, len(people)),
        first_commit=min(days).date(),
        last_commit=max(days).date(),
        days_since_last_commit=(now - max(days)).days,
        active_months=len(months),
        commits_last_year=len(recent),
        authors_last_year=len(people.intersection(map(person, recent))),
        commits_by_month=dict(sorted(months.items())),
        top_contributors=_most_active(written),
        bot_commits=bots.total(),
        bots=_most_active(bots),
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


def _most_active(commits: Counter[str]) -> tuple[Contributor, ...]:
    return tuple(Contributor(name=one_line(name, 80), commits=n) for name, n in commits.most_common(_MOST_LISTED))
