"""What a README says that can be checked, and whether it holds."""

from enum import StrEnum

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record


class Topic(StrEnum):
    FILE = "file"
    COMMAND = "command"
    INSTALL = "install"
    TESTS = "tests"
    COVERAGE = "coverage"
    CI = "ci"
    TECHNOLOGY = "technology"
    FEATURE = "feature"


BOASTS = (Topic.TESTS, Topic.COVERAGE, Topic.CI, Topic.TECHNOLOGY, Topic.FEATURE)
"""When false, these make a project look better than it is. The others only mislead whoever sets it up."""


class Truth(StrEnum):
    FALSE = "false"
    UNCHECKED = "unchecked"
    TRUE = "true"


class Statement(Record):
    topic: Topic
    text: str
    """The few words that make the claim: a path, a command, "98% coverage"."""
    truth: Truth
    why: str
    location: Location


class ReadmeFacts(Facts):
    TOOL = "check_readme"

    readmes: tuple[str, ...]
    """The target's own, and each sub-project's."""
    true: int
    """Anyone can add true statements, so this must never raise a score."""
    false: int
    unchecked: int
    false_boasts: int
    """Those of `false` that are about tests, coverage, CI, technologies and features."""
    statements: tuple[Statement, ...]
    """The first few hundred, the false ones first."""
