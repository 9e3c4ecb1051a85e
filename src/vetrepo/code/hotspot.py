"""Risky code costs most where people keep having to change it."""

from collections.abc import Iterable, Mapping
from math import log2

from vetrepo.records.code import Function, RiskLevel


def hotspots(functions: Iterable[Function], changes: Mapping[str, int]) -> list[Function]:
    """All the functions, with risky ones in often-changed files first. `changes` counts the commits to each path.

    The logarithm keeps one busy file from burying the rest. Low-risk code comes last, however often it changes.
    """

    def heat(function: Function) -> tuple[bool, float]:
        commits = max(changes.get(function.file, 0), 1)
        return function.risk_level != RiskLevel.LOW, function.risk_score * log2(1 + commits)

    return sorted(functions, key=heat, reverse=True)
