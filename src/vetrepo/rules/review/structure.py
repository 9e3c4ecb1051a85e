"""Rules on modules that have grown into each other."""

from vetrepo.records.assessment import Severity
from vetrepo.rules.review.pattern import Pattern

PATTERNS = (
    Pattern(
        "circular-import",
        Severity.LOW,
        "There is a circular import between {subject}{detail}.",
        reason="The modules are coupled: none can be loaded, tested or changed alone.",
        fix="Move what they share into a module that imports none of them.",
    ),
    Pattern(
        "reaches-into-module",
        Severity.LOW,
        "`{detail}` reaches into another module's global state or private names: {subject}.",
        reason="Shared mutable state couples the modules, and nobody owns it.",
        fix="Give the owner a function for it, and call that.",
    ),
    Pattern(
        "upward-import",
        Severity.LOW,
        "The low-level `{subject}` imports `{detail}`, which lies above it.",
        reason="The layers depend on each other in both directions.",
        fix="Pass in what it needs.",
    ),
    Pattern(
        "bypassed-data-layer",
        Severity.LOW,
        "`{subject}` opens its own database connection and runs SQL directly, bypassing `{detail}`.",
        reason="Data access is scattered, so a change of schema or database must be made in many places.",
        fix="Send every query through the data layer.",
    ),
    Pattern(
        "mixed-concerns",
        Severity.LOW,
        "`{subject}` mixes many responsibilities in one module: {detail}.",
        reason="Every change passes through it, and no part can be tested alone.",
        fix="Split it by concern.",
    ),
    Pattern(
        "work-at-import",
        Severity.LOW,
        "`{detail}` calls `{subject}` as a side effect of being imported.",
        reason="It cannot be loaded in a test without that happening.",
        fix="Do it in an explicit start-up function.",
    ),
)
