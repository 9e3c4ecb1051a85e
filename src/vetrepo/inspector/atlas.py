"""The files and the people that a report draws. This is no tool: no rule, rubric or model reads it."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta

from vetrepo.inspector.analyze_git_history.authorship import authors_of_files
from vetrepo.inspector.analyze_git_history.people import people_of
from vetrepo.inspector.inspection import Inspection
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.atlas import Atlas, MappedFile, Person
from vetrepo.records.code import CodeIndex, RiskLevel
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.history import HistoryFacts
from vetrepo.records.source import History
from vetrepo.source import Snapshot
from vetrepo.source.roles import is_code
from vetrepo.text import one_line

_MAIN_AUTHORS, _MOST_PEOPLE = 4, 6
_LATELY = timedelta(days=365)


def atlas(inspection: Inspection) -> Atlas:
    """After `inspect`. What a tool could not read is not tried again."""
    read = {item.tool for item in inspection.evidence if item.data}
    history = inspection.history if HistoryFacts.TOOL in read else None
    writers = {bot.name for _, facts in facts_in(inspection.evidence, HistoryFacts) for bot in facts.bots}
    return Atlas(
        files=_files(inspection.index) if ArchitectureFacts.TOOL in read else (),
        people=_people(history, writers, inspection.snapshot) if history else (),
    )


def _files(index: CodeIndex) -> tuple[MappedFile, ...]:
    lines: Counter[tuple[str, RiskLevel]] = Counter()
    for function in index.functions:
        lines[function.file, function.risk_level] += function.nloc
    files = []
    for file in index.files:
        if file.role is Role.PRODUCT and file.nloc:
            critical = min(file.nloc, lines[file.path, RiskLevel.CRITICAL])  # functions can share a line
            high = min(file.nloc - critical, lines[file.path, RiskLevel.HIGH])
            files.append(MappedFile(path=file.path, lines=file.nloc, critical_lines=critical, high_lines=high))
    return tuple(files)


def _people(history: History, writers: set[str], snapshot: Snapshot) -> tuple[Person, ...]:
    """A bot that wrote code has a lane too."""
    commits = [commit for commit in history.commits if not commit.is_bot or one_line(commit.author, 80) in writers]
    if not commits:
        return ()
    now = datetime.now(UTC)
    person = people_of(commits)
    product = {file.path for file in snapshot.files if file.role is Role.PRODUCT and is_code(file.path)}
    authors = authors_of_files(commits, person, product)
    files = Counter(name for names in authors.values() for name in sorted(names))
    days = [(person(commit), min(commit.date, now)) for commit in commits]
    last = max(day for _, day in days)
    months: dict[str, Counter[str]] = defaultdict(Counter)
    for name, day in days:
        months[name][f"{day.year}-{day.month:02}"] += 1
    lately = Counter(name for name, day in days if day > last - _LATELY)
    ever = Counter(name for name, _ in days)
    ranked = [*files.most_common(_MAIN_AUTHORS), *lately.most_common(_MOST_PEOPLE), *ever.most_common(_MOST_PEOPLE)]
    chosen = list(dict(ranked))[:_MOST_PEOPLE]
    return tuple(
        Person(
            name=one_line(name, 80),
            percent_of_files=round(100 * files[name] / (len(authors) or 1), 1),
            commits_by_month=dict(sorted(months[name].items())),
        )
        for name in sorted(chosen, key=lambda name: -files[name])
    )
