"""Who wrote the code, when, and how it grew."""

from datetime import date

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Record
from vetrepo.text import counted


class KeyAuthor(Record):
    name: str
    percent_of_files: float
    """Of the product's code files. A file can have several authors."""
    left: bool
    """No commit in the year before the project's last."""


class LinesChanged(Record):
    added: int
    deleted: int


class Contributor(Record):
    name: str
    commits: int


class HistoryFacts(Facts):
    TOOL = "analyze_git_history"

    commits: int
    """By people, and by bots that wrote code. Other bots are left out of every figure."""
    authors: int
    """People."""
    bus_factor: int
    first_commit: date
    last_commit: date
    days_since_last_commit: int
    active_months: int
    commits_last_year: int
    authors_last_year: int
    commits_by_month: dict[str, int]
    top_contributors: tuple[Contributor, ...]
    bot_commits: int = 0
    """Of `commits`, those that a bot or a coding agent wrote, or is named in as a co-author."""
    bots: tuple[Contributor, ...] = ()
    key_authors: tuple[KeyAuthor, ...] = ()
    """The people whom `bus_factor` counts."""
    orphaned_percent: float | None = None
    """Of the product code, the part that was only ever changed by people who have left."""
    code_commits: int | None = None
    """Commits that wrote product or test code which is still there. Empty and trivial commits do not count."""
    code_months: int | None = None
    """The months in which those were made."""
    last_code_commit: date | None = None
    days_since_code_commit: int | None = None
    uploaded_percent: float | None = None
    """Of the product code, the part that came in one commit and that no code commit has touched since."""
    last_change: LinesChanged | None = None
    """By the last commit that was no merge."""

    @property
    def makers(self) -> str:
        """Such as: 34 commits by 1 author and 1 bot (30 by or with Lovable)."""
        made = f"{counted(self.commits, 'commit')} by {counted(self.authors, 'author')}"
        if not self.bots:
            return made
        shares = ", ".join(f"{bot.commits:,} by or with {bot.name}" for bot in self.bots[:3])
        return f"{made} and {counted(len(self.bots), 'bot')} ({shares})"
