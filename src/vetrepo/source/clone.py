"""Fetch a repository with the user's own git configuration and credentials. Nothing is checked out."""

import io
import os
import re
from collections import deque
from contextlib import suppress
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.records.progress import Progress, Update
from vetrepo.source import limits
from vetrepo.source.address import Address, without_credentials
from vetrepo.source.git import GitError, stream_git
from vetrepo.text import one_line

# Set when vetrepo is started from a git hook, where they would turn git towards that repository.
_LOCAL_VARIABLES = frozenset(
    {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_NAMESPACE", "GIT_SHALLOW_FILE"}
    | {"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES"}
)
_STALLED = {"GIT_HTTP_LOW_SPEED_LIMIT": "1", "GIT_HTTP_LOW_SPEED_TIME": "120"}
_NO_PROMPTS = {"GIT_TERMINAL_PROMPT": "0", "GCM_INTERACTIVE": "never", "SSH_ASKPASS_REQUIRE": "never"}
_RECEIVED = re.compile(r"Receiving objects: +(\d+)%")
_FIXES = (
    ("host key verification", "Connect to it once with ssh to accept its host key."),
    ("certificate", "If your network has its own certificate authority, set git's http.sslCAInfo."),
    (
        "could not read (username|password)|authentication failed|permission denied|access denied|error: 40[13]",
        "Check the URL. If the repository is private, sign in so that git clone works without a prompt.",
    ),
    ("not found|does not appear to be|not valid: is this", "Check the URL, and that your account may read it."),
    ("resolve host|connect|timed out|too slow", "Check the host's name and your connection."),
    ("", "Check that git clone works with this URL."),
)


def clone(address: Address, destination: Path, progress: Progress) -> None:
    """Every branch and tag, into a bare repository."""
    progress(Update(f"Cloning {address.location}", lasting=True, destination=address.host))
    _transfer(address, ["clone", "--bare", "--progress", "--template=", "--", address.url, str(destination)], progress)


def fetch_ref(address: Address, repository: Path, ref: str, progress: Progress) -> str | None:
    """Fetch what a clone leaves behind, such as a pull request's head, and give the name it has here."""
    if re.fullmatch(r"\w[\w./-]*", ref):
        fetch = ["fetch", "--progress", "--no-auto-gc", "--", address.url, f"{ref}:refs/remotes/fetched/head"]
        with suppress(InputError):
            _transfer(address, [f"--git-dir={repository}", *fetch], progress)
            return "refs/remotes/fetched/head"
    return None


def _transfer(address: Address, arguments: list[str], progress: Progress) -> None:
    messages: deque[str] = deque(maxlen=20)
    try:
        with stream_git(arguments, _environment(), seconds=limits.CLONE_SECONDS, with_messages=True) as output:
            for line in io.TextIOWrapper(output, "utf-8", "replace"):
                if received := _RECEIVED.match(line):
                    progress(Update(f"Cloning {address.name}", fraction=int(received[1]) / 100))
                elif line.strip() and not line.startswith(("Cloning into", "Warning: Permanently")):
                    messages.append(line)
    except GitError as error:
        raise InputError(_explain(address, [str(error), *messages])) from None


def _explain(address: Address, messages: list[str]) -> str:
    cause, fix = next(
        (line, fix) for sign, fix in _FIXES for line in reversed(messages) if re.search(sign, line, re.IGNORECASE)
    )
    cause = one_line(without_credentials(cause.removeprefix("fatal: "))).rstrip(".")
    return f"Could not clone {address.location}: {cause}. {fix}"


def _environment() -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in _LOCAL_VARIABLES}
    environment = {**_STALLED, **inherited, **_NO_PROMPTS}
    if not _has_own_ssh(environment):
        environment["GIT_SSH_COMMAND"] = "ssh -o BatchMode=yes -o ConnectTimeout=30"
    return environment


def _has_own_ssh(environment: dict[str, str]) -> bool:
    with stream_git(["config", "--default=", "--get", "core.sshCommand"], environment) as output:
        return bool(output.read().strip() or environment.get("GIT_SSH_COMMAND") or environment.get("GIT_SSH"))
