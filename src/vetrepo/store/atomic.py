"""Writing files so that a crash, a full disk or a second run never leaves half of one."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    write_together({path: text})


def write_together(files: Mapping[Path, str]) -> None:
    """None takes its place until all are on the disk. Then they do so in order."""
    drafts = {path: path.with_name(f".{path.name}.{secrets.token_hex(4)}") for path in files}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path].encode(errors="replace"))
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
