"""What the Verifier's three readers share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from vetrepo.english.numbers import Number

Data = dict[str, Any]
"""One tool's raw `data`, as `assessment.json` holds it."""

OWN_FAULTS = ("project", "drift")
_CLAUSE_END = re.compile(r"[.;!?](?:\s|$)|,? (?:but|yet|while|although|though|whereas|so|since|because) |, and ")
# Other ways to say a thing, and the one way that the patterns know.
_SPELLINGS = (
    ("’", "'"),
    (r"per 1,?000\b", "per thousand"),
    (r" ?(?:percent|per cent)\b", "%"),
    (r"\b(scores?|rated?|deserves)(?: an?| of)? [\d.]+(?:/| out of )10\b", r"\1"),  # an opinion, not a figure
    (r"\b(passed|failed|skipped|blocked|errors): (\d+(?:,\d{3})*)", r"\2 \1"),
    (r" \(([\d.]+%)\) (pass\w*|fail\w*)", r" \2, \1 \2"),
    (r"\bnone(?: of (?:the|its) tests)? (?=pass|fail)", "no tests "),
    (r"\ba single\b", "one"),
    (r"\bno commits (?:for|in)\b", "quiet for"),
)


@dataclass(frozen=True)
class Check:
    holds: bool
    reason: str
    """What to tell the reader if it does not."""
    stray_figure: Number | None = None
    """A number that the words around it bind to no metric."""


def clauses(words: str) -> list[str]:
    """The stretches of text within which a number finds its noun and a `not` its verb."""
    words = words.lower()
    for spelling, plain in _SPELLINGS:
        words = re.sub(spelling, plain, words)
    return [clause.strip() for clause in _CLAUSE_END.split(words) if clause.strip()]


def strings_in(value: object) -> Iterator[str]:
    """Every string in raw data, keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for pair in value.items():
            yield from strings_in(pair)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings_in(item)


def failures(suite: Data) -> int:
    return int(suite["counts"]["failed"] + suite["counts"]["errors"])


def excused_failures(suite: Data) -> int:
    """Failures that the evidence does not lay at the project's door."""
    if not suite["failures"]:
        return failures(suite) if suite["stage"]["fault"] not in (None, *OWN_FAULTS) else 0
    groups = [group for group in suite["failures"] if not group["blocked"] and group["fault"] not in OWN_FAULTS]
    return min(failures(suite), sum(int(group["count"]) for group in groups))


def audited(audit: Data, field: str) -> list[Data] | None:
    """One list of the audit, over its sub-projects. None where it was not measured."""
    lists = [part[field] for part in audit.get("parts", ()) if part[field] is not None]
    return [each for found in lists for each in found] if lists else None


def flaws(audit: Data, *ratings: str) -> int | None:
    """Known vulnerabilities in what users get. None if that was not found out."""
    if (found := audited(audit, "vulnerabilities")) is None:
        return None
    shipped = {
        (each["package"]["name"], each["id"]): each["rating"] for each in found if each["package"]["scope"] == "runtime"
    }
    number = sum(rating in ratings or not ratings for rating in shipped.values())
    # A sub-project that depends on nothing must not vouch for those that were not looked up.
    unsearched = audit.get("unread_manifests") or any(
        (part["shipped"] and part["vulnerabilities"] is None) or part.get("unchecked") or part.get("indirect_unknown")
        for part in audit["parts"]
    )
    return None if unsearched and not number else number


def tests_tried(suite: Data) -> int:
    return int(suite["counts"]["passed"] + suite["counts"]["blocked"]) + failures(suite)
