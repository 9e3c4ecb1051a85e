"""Accounts for the code that is not measured as product."""

from collections import defaultdict
from collections.abc import Sequence

from vetrepo.code.reading import FOREIGN
from vetrepo.records.code import CodeFile, LeftOutCode, SizedFile, Skipped
from vetrepo.records.files import Role, SourceFile

_NAMED = 5  # files for each reason
_BY_PATH = "by its name or folder"


def left_out_of(
    code: Sequence[SourceFile], measured: Sequence[CodeFile], skipped: Sequence[Skipped]
) -> tuple[LeftOutCode, ...]:
    """Size is the one measure that is known of every file, and that joining lines does not change."""
    unread = {file.path for file in measured if file.unread_lines}
    failures = {each.path: each.reason for each in skipped}
    groups: dict[tuple[str, str], list[SourceFile]] = defaultdict(list)
    for file in sorted(code, key=lambda file: (-file.size, file.path)):
        if file.role is not Role.PRODUCT:
            groups[Role.DATA if file.role is Role.BINARY else file.role, file.reason or _BY_PATH].append(file)
        elif file.path in unread or failures.get(file.path) == FOREIGN:
            groups["unreadable", failures.get(file.path, "syntax errors hide part of it")].append(file)
        elif file.path in failures:
            groups[Role.DATA, f"no logic, and {failures[file.path]}"].append(file)
    total = sum(file.size for file in code) or 1
    found = (
        LeftOutCode(
            str(kind),
            reason,
            len(files),
            round(100 * sum(file.size for file in files) / total, 1),
            tuple(SizedFile(file.path, file.size) for file in files[:_NAMED]),
        )
        for (kind, reason), files in groups.items()
    )
    return tuple(sorted(found, key=lambda each: -each.percent))
