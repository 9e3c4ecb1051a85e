"""The parts of `HistoryFacts` that say who knows the code and how it grew."""

from vetrepo.records.record import Record


class KeyAuthor(Record):
    name: str
    percent_of_files: float
    """Of the product's code files. A file can have several authors."""
    left: bool
    """No commit in the year before the project's last."""


class LinesChanged(Record):
    added: int
    deleted: int
