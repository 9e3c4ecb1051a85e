"""Rules on what the review of the code saw. They add findings, and never move the score."""

from vetrepo.checks import Theme, all_checks
from vetrepo.rules.review import bugs, drift, failures, hazards, operations, scale, structure, unfinished
from vetrepo.rules.review.pattern import Pattern

# Within a theme, the weightiest comes first.
_OLD: dict[Theme, tuple[Pattern, ...]] = {
    Theme.HAZARDS: hazards.PATTERNS,
    Theme.BUGS: (*bugs.PATTERNS, *failures.PATTERNS),
    Theme.UNFINISHED: unfinished.PATTERNS,
    Theme.DRIFT: drift.PATTERNS,
    Theme.STRUCTURE: structure.PATTERNS,
    Theme.SCALE: scale.PATTERNS,
    Theme.OPERATIONS: operations.PATTERNS,
}
_NEW = {name: check for name, check in all_checks().items() if not check.reads}
THEMES = {
    theme: (
        *(Pattern(it.name, it.severity, it.message, it.reason, it.fix) for it in _NEW.values() if it.theme is theme),
        *(pattern for pattern in patterns if pattern.name not in _NEW),
    )
    for theme, patterns in _OLD.items()
}
__all__ = ["RULES", "THEMES", "Theme"]
RULES = tuple(pattern.rule for patterns in THEMES.values() for pattern in patterns)
