"""Writing a file so that a crash, a full disk or a second run never leaves half of it."""

import secrets
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        draft.write_bytes(text.encode(errors="replace"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
