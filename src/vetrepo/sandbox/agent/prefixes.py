"""Whether a conda prefix still holds what was installed in it. The host uses this too."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Any


def damaged_packages(prefix: Path) -> list[str]:
    """Those with a file that is gone or cut short, as `name-version-build`. To hash every file would take seconds."""
    return [record.stem for record in prefix.glob("conda-meta/*.json") if not _is_whole(prefix, record)]


def _is_whole(prefix: Path, record: Path) -> bool:
    try:
        return all(_is_there(prefix, entry) for entry in json.loads(record.read_bytes())["paths_data"]["paths"])
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _is_there(prefix: Path, entry: dict[str, Any]) -> bool:
    if entry["path_type"] != "hardlink" or "size_in_bytes" not in entry or entry["_path"].endswith(".pyc"):
        return True
    path = prefix / entry["_path"]
    # micromamba records the size that a file had before the prefix was written into it.
    return bool(
        path.stat().st_size == entry["size_in_bytes"]
        or hashlib.sha256(path.read_bytes()).hexdigest() == entry.get("sha256_in_prefix")
    )


def main() -> None:
    print(*damaged_packages(Path(sys.argv[1])))
