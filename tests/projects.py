"""Tiny real projects and repositories, written inline by the tests that use them."""

import os
import subprocess
from textwrap import dedent


def write(root, files):
    """Write `{path: text or bytes}` under `root`. Text is dedented."""
    root.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return root


def git(root, *arguments, **variables):
    environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", **variables}
    identity = ["-c", "user.name=Tests", "-c", "user.email=tests@example.org"]
    done = subprocess.run(["git", *identity, *arguments], cwd=root, env=environment, check=True, capture_output=True)
    return done.stdout.decode().strip()


def commit(root, files, *, author="Ana <ana@example.org>", date="2024-01-15T12:00:00+00:00", message="Change"):
    """Write the files, commit everything, and give the commit's id. The first call makes the repository."""
    write(root, files)
    if not (root / ".git").exists():
        git(root, "init", "--initial-branch=main")
    git(root, "add", "--all")
    git(root, "commit", "--allow-empty", "--author", author, "--date", date, "-m", message, GIT_COMMITTER_DATE=date)
    return git(root, "rev-parse", "HEAD")
