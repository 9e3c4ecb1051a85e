"""The agent in a container, where it does for itself what the host does for bubblewrap: set up, and clear away."""

import json
import os
import sys
from pathlib import Path

assert sys.platform == "linux"

from . import frames, processes
from .main import confine, serve
from .removal import remove_tree


def main() -> None:
    setup = json.loads(sys.argv[1])
    _furnish(setup["etc"], setup["writable"], setup["uid"], setup["gid"])
    confine(setup)
    cache = Path(setup["cache"])
    _clear_all_but(cache)  # the last session may have been killed
    for folder in setup["folders"]:
        Path(folder).mkdir(exist_ok=True)
    labels = {
        each.parent.name: each.read_text(errors="replace") for each in Path("/").glob(setup["labels"].lstrip("/"))
    }
    os.write(1, frames.encode({"toolchains": labels}))
    try:
        serve(setup)
    finally:
        processes.kill_all_but(())
        _clear_all_but(cache)


def _furnish(etc: dict[str, str], writable: list[str], uid: int, gid: int) -> None:
    """As root. The engine's own /etc/hosts and resolv.conf would tell of the user's network."""
    for name, text in etc.items():
        Path("/etc", name).write_text(text)
        Path("/etc", name).chmod(0o644)  # Podman makes a private one where the image has none
    for folder in writable:
        os.chown(folder, uid, gid)
    if (locks := Path("/run/lock")).is_dir():  # open to all in most images, and outside the limit on disk
        locks.chmod(0o755)


def _clear_all_but(cache: Path) -> None:
    cache.parent.chmod(0o755)
    for entry in list(cache.parent.iterdir()):
        if entry.is_symlink() or not entry.is_dir():
            entry.unlink()
            continue
        entry.chmod(0o755)
        if entry != cache:
            remove_tree(entry)
