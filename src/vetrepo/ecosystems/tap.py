"""Read the Test Anything Protocol, as tap, AVA and QUnit print it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

_POINT = re.compile(r"( *)(not )?ok\b(?: \d+)?(?: -)? ?(.*?)(?: # ((?i:skip|todo))\b ?(.*)| # time=\S+)?(?: \{)?")
_HEADING = re.compile(r"( *)# (?:Subtest: )?(.+)")


@dataclass
class Point:
    name: str
    outcome: Literal["passed", "failed", "skipped"]
    detail: str = ""


def points_in(text: str) -> Iterator[Point]:
    """The innermost results. One that only sums up its subtests is left out, unless it fails where none of them did."""
    points: list[Point] = []
    headings: dict[int, str] = {}
    previous_depth, failed_depth = 0, -1
    for line in (line[:2000] for line in text.splitlines()):
        if match := _POINT.fullmatch(line):
            depth, failed = len(match[1]), bool(match[2]) and not match[4]
            sums_up = depth < previous_depth and (not failed or failed_depth > depth)
            previous_depth, failed_depth = depth, depth if failed else failed_depth
            if not sums_up:
                titles = [title for level, title in sorted(headings.items()) if level <= depth and title != match[3]]
                outcome: Literal["passed", "failed", "skipped"] = "failed" if failed else "passed"
                points.append(
                    Point(" > ".join([*titles, match[3]]), "skipped" if match[4] else outcome, match[5] or "")
                )
        elif heading := _HEADING.fullmatch(line):
            depth = len(heading[1])
            headings = {level: title for level, title in headings.items() if level < depth} | {depth: heading[2]}
        elif points and points[-1].outcome == "failed" and line.startswith(" ") and len(points[-1].detail) < 4000:
            points[-1].detail += f"{line}\n"
    yield from points
