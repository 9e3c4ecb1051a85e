"""Evidence, cut down until it fits the context of a model that runs on a laptop."""

import json
from collections.abc import Sequence
from typing import Any

from vetrepo.records.evidence import Evidence

# Bulk, people's names, and timings, which would make each run's prompt a new one to the cache.
_LEFT_OUT = frozenset(
    "import_graph layout commits_by_month packages hosts declared shipped recipe attempts steps portrait sightings "
    "top_contributors key_authors seconds budget_seconds".split()
)
_LIST_LENGTHS = (5, 3, 1)
_LONGEST_STRING = 240


def digest(evidence: Sequence[Evidence], characters: int) -> list[dict[str, Any]]:
    """Lists are cut shorter and shorter. After that, the bulkiest tools keep only their summaries."""
    headings: list[dict[str, Any]] = [
        {"id": item.id, "status": item.status, "summary": item.summary} for item in evidence
    ]
    for length in _LIST_LENGTHS:
        items = [each | {"data": _cut(item.data, length)} for each, item in zip(headings, evidence, strict=True)]
        if len(json.dumps(items)) <= characters:
            return items
    for at in sorted(range(len(items)), key=lambda at: -len(json.dumps(items[at]))):
        if len(json.dumps(items)) > characters:
            items[at] = headings[at]
    return items


def _cut(value: object, length: int) -> object:
    if isinstance(value, dict):
        return {key: _cut(each, length) for key, each in value.items() if key not in _LEFT_OUT and each not in ([], {})}
    if isinstance(value, list):
        more = [f"and {len(value) - length} more"] if len(value) > length else []
        return [_cut(each, length) for each in value[:length]] + more
    return value[:_LONGEST_STRING] if isinstance(value, str) else value
