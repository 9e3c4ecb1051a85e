"""Asks a package client for its configuration, and remembers the answer until that configuration changes."""

import hashlib
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from vetrepo.errors import UnavailableError

Answer = dict[str, Any]  # its "files" are those that it was read from, or would be if they existed

_CREDENTIALS_IN_URL = re.compile(r'[^"/]@')
_PLACES = ("HOME", "USERPROFILE", "APPDATA", "PREFIX", "XDG_CONFIG")


def ask(client: str, argv: Sequence[str], env: Mapping[str, str] | None = None) -> Answer:
    """Runs in an empty folder: in a project's, the client would obey that project's settings."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "package.json").write_bytes(b"{}")  # or npm would look for a project in the folders above
        try:
            done = subprocess.run(
                argv, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=True
            )
            return dict(json.loads(done.stdout))
        except (OSError, ValueError, subprocess.SubprocessError):
            # What it printed may quote a password.
            raise UnavailableError(f"{client} could not read its settings: check `{client} config list`.") from None


def remembered(cache_dir: Path, program: str, variable_prefix: str, look_up: Callable[[], Answer]) -> Answer:
    prefixes = (variable_prefix, *_PLACES)
    variables = sorted(item for item in os.environ.items() if item[0].upper().startswith(prefixes))
    memo = cache_dir / "registries" / f"{hashlib.sha256(ascii((program, variables)).encode()).hexdigest()[:32]}.json"
    with suppress(OSError, ValueError, KeyError):
        saved = json.loads(memo.read_bytes())
        if saved["stamps"] == _stamps(saved["answer"]["files"]):
            return dict(saved["answer"])
    answer = look_up()
    if not _CREDENTIALS_IN_URL.search(json.dumps(answer)):  # a password is never copied to disk
        with suppress(OSError):
            memo.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            memo.write_text(json.dumps({"answer": answer, "stamps": _stamps(answer["files"])}), "utf-8")
    return answer


def _stamps(files: Iterable[str]) -> dict[str, list[int]]:
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = Path(file).stat()
            stamps[file] = [status.st_mtime_ns, status.st_size]
    return stamps
