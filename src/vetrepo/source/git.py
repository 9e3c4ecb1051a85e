"""Start the host's git: in an empty folder, with no terminal, under a time limit, and leaving no process."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from vetrepo.errors import UnavailableError
from vetrepo.programs import APART, end_with_descendants, on_path
from vetrepo.source import limits
from vetrepo.text import one_line


class GitError(UnavailableError):
    """Git failed. The message is its own complaint."""


def require_git() -> Path:
    if program := on_path("git"):
        return program
    raise UnavailableError("Git is needed to read a repository, and was not found. Install git and put it on PATH.")


@contextmanager
def stream_git(
    arguments: Sequence[str],
    environment: Mapping[str, str],
    *,
    feed: bytes = b"",
    seconds: float = limits.GIT_SECONDS,
    with_messages: bool = False,
) -> Iterator[IO[bytes]]:
    """Git's output, to be read to its end; `with_messages` mixes standard error in. Raises `GitError` on leaving."""
    program = require_git()
    with (
        tempfile.TemporaryDirectory(prefix="vetrepo-", ignore_cleanup_errors=True) as empty,
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as complaints,
    ):
        source.write(feed)
        source.seek(0)
        deadline = time.monotonic() + seconds
        with subprocess.Popen(
            [program, *arguments],
            cwd=empty,
            env={**environment, "LC_ALL": "C", "GIT_CEILING_DIRECTORIES": str(Path(empty).parent)},
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if with_messages else complaints,
            **APART,  # without a terminal, ssh and credential helpers cannot wait for an answer
        ) as process:
            assert process.stdout is not None
            timer = threading.Timer(seconds, _end, [process])
            try:
                timer.start()
                yield process.stdout
                process.wait()
            finally:
                timer.cancel()
                _end(process)
        if process.returncode and time.monotonic() >= deadline:
            raise GitError(f"git timed out after {seconds:g} seconds")
        if process.returncode:
            complaints.seek(0)
            complaint = one_line(complaints.read(2000).decode(errors="replace"))
            raise GitError(complaint or f"git ended with status {process.returncode}")


def read_all(output: IO[bytes]) -> bytes:
    chunks, size = [], 0
    while chunk := output.read(limits.MIB):
        chunks.append(chunk)
        size += len(chunk)
        if size > limits.GIT_OUTPUT_BYTES:
            raise GitError(f"git printed more than {limits.GIT_OUTPUT_BYTES // limits.MIB} MiB")
    return b"".join(chunks)


def read_fields(output: IO[bytes]) -> Iterator[bytes]:
    """The fields of `-z` output, as they arrive."""
    rest = b""
    while chunk := output.read(1 << 16):
        *fields, rest = (rest + chunk).split(b"\0")
        yield from fields
        if len(rest) > limits.MIB:
            raise GitError("git printed a name longer than 1 MiB")


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        end_with_descendants(process.pid)
        process.wait()
