"""The versions of files that commits replaced or deleted, read within a budget."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from vetrepo.errors import UnavailableError
from vetrepo.source.git import read_fields
from vetrepo.source.repository import from_timestamp
from vetrepo.source.snapshot import Tracking
from vetrepo.text import decode

_MOST_VERSIONS = 200_000


@dataclass(frozen=True, slots=True)
class OldVersion:
    path: str
    blob: str
    replaced_in: str
    replaced_on: datetime | None


def list_old_versions(tracking: Tracking, most_commits: int) -> tuple[list[OldVersion], bool]:
    """Those of the newest commits, newest first, and whether they are all that there ever were."""
    repository, folder = tracking.repository, tracking.folder
    options = ["-z", "--raw", "--no-abbrev", "--no-renames", "--format=%H %ct", f"--max-count={most_commits}"]
    scope = [f"--relative={folder}/", "HEAD", "--", folder] if folder else ["HEAD", "--"]
    versions: list[OldVersion] = []
    commits, commit, day = 0, "", None
    with suppress(UnavailableError):
        with repository.stream("log", *options, *scope) as output:
            fields = read_fields(output)
            for field in fields:
                words = field.decode(errors="replace").split()
                if len(words) == 2:
                    commits, commit, day = commits + 1, words[0], from_timestamp(words[1])
                elif words:  # `:old-mode new-mode old-blob new-blob status`, and then the path
                    path = os.fsdecode(next(fields, b""))
                    if words[0].startswith(":100"):
                        versions.append(OldVersion(path, words[2], commit, day))
                if len(versions) > _MOST_VERSIONS:
                    raise UnavailableError("the history names too many files")
        return versions, commits < most_commits and not repository.shallow
    return versions, False


def read_old_versions(
    tracking: Tracking, versions: Sequence[OldVersion], *, budget: int, largest: int
) -> Iterator[tuple[OldVersion, str]]:
    """Each in turn until `budget` bytes are spent. One that is binary or over `largest` bytes reads as empty."""
    with suppress(UnavailableError):
        sizes = _sizes(tracking, versions)
        chosen: list[OldVersion] = []
        for version in versions:
            if (size := sizes.get(version.blob)) is None:
                continue
            if size > largest:
                yield version, ""
            elif (budget := budget - size) >= 0:
                chosen.append(version)
        with tracking.repository.stream("cat-file", "--batch", "--buffer", feed=_names(chosen)) as output:
            for version in chosen:
                if len(output.readline().split()) == 3:  # else it is missing
                    text = decode(output.read(sizes[version.blob] + 1)[:-1])
                    yield version, "" if "\0" in text[:8000] else text


def _sizes(tracking: Tracking, versions: Sequence[OldVersion]) -> dict[str, int]:
    listing = tracking.repository.run("cat-file", "--batch-check", "--buffer", feed=_names(versions))
    rows = (line.split() for line in listing.decode(errors="replace").splitlines())
    return {row[0]: int(row[2]) for row in rows if len(row) == 3}


def _names(versions: Sequence[OldVersion]) -> bytes:
    return "".join(f"{version.blob}\n" for version in versions).encode()
