"""What the report's pictures and listings are drawn from. None of it bears on the score."""

from vetrepo.records.record import Location, Record


class MappedFile(Record):
    path: str
    lines: int
    critical_lines: int = 0
    """Of its functions at Critical risk, as `high_lines` is of those at High."""
    high_lines: int = 0


class Person(Record):
    name: str
    percent_of_files: float
    """Of today's product files, those that this person wrote enough of to maintain. A file can have several authors."""
    commits_by_month: dict[str, int]


class Atlas(Record):
    files: tuple[MappedFile, ...] = ()
    """Every file of product code."""
    people: tuple[Person, ...] = ()
    """The main authors of today's code, and the most active of late."""


class Excerpt(Record):
    """Source code, with secrets masked."""

    location: Location
    """The function's first line, or the line that a finding names."""
    first_line: int
    lines: tuple[str, ...]
