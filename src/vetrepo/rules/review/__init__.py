"""Rules on what the review of the code saw. They add findings, and never move the score."""

from enum import StrEnum

from vetrepo.rules.review import bugs, drift, failures, hazards, operations, scale, structure, unfinished
from vetrepo.rules.review.pattern import Pattern


class Theme(StrEnum):
    HAZARDS = "hazards"
    BUGS = "bugs"
    UNFINISHED = "unfinished"
    DRIFT = "drift"
    STRUCTURE = "structure"
    SCALE = "scale"
    OPERATIONS = "operations"


# Within a theme, the weightiest comes first.
THEMES: dict[Theme, tuple[Pattern, ...]] = {
    Theme.HAZARDS: hazards.PATTERNS,
    Theme.BUGS: (*bugs.PATTERNS, *failures.PATTERNS),
    Theme.UNFINISHED: unfinished.PATTERNS,
    Theme.DRIFT: drift.PATTERNS,
    Theme.STRUCTURE: structure.PATTERNS,
    Theme.SCALE: scale.PATTERNS,
    Theme.OPERATIONS: operations.PATTERNS,
}
RULES = tuple(pattern.rule for patterns in THEMES.values() for pattern in patterns)
