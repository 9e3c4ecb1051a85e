"""Package files, streamed from their host or from the cache that all targets share.

A file is kept under the hash that its index published, and is checked against it on the way in and on the way out.
Maven publishes SHA-1, whose collisions can be made, so such a file is kept under its address too.
Go and Cargo check each download themselves, so theirs are kept under their address alone.
"""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from vetrepo.registries import Index
from vetrepo.sandbox.command import GIB, MIB
from vetrepo.sandbox.gate.messages import Answer, Ask
from vetrepo.sandbox.gate.upstream import Upstream

_CACHE_BYTES = 5 * GIB
_TRUSTED_DIGEST = re.compile(r"sha256-[0-9a-f]{64}|sha512-[0-9a-f]{128}")
_WEAK_DIGEST = re.compile(r"sha1-[0-9a-f]{40}")
_UNCHANGING = {"content-type": "application/octet-stream", "cache-control": "max-age=31536000, immutable"}


@dataclass(frozen=True, slots=True)
class PackageFile:
    url: str
    index: Index
    digest: str = ""  # such as "sha256-" and its hexadecimal digits, if the index gave one
    never_changes: bool = False  # with no digest, it is then kept under its address

    @property
    def name_in_cache(self) -> str | None:
        if self.never_changes or _WEAK_DIGEST.fullmatch(self.digest):
            return f"{self.digest or 'at'}-{hashlib.sha256(self.url.encode()).hexdigest()}"
        return self.digest if _TRUSTED_DIGEST.fullmatch(self.digest) else None


class PackageFiles:
    def __init__(self, upstream: Upstream, folder: Path) -> None:
        self._upstream = upstream
        self._folder = folder
        self._grew = False

    def answer(self, ask: Ask, file: PackageFile) -> Answer:
        name = file.name_in_cache
        if name and (kept := self._kept(name, file.digest)):
            return kept
        ask = replace(ask, target=file.url, headers={"range": ask.headers.get("range", "")})
        answer = self._upstream.fetch(ask, file.index)
        if answer.status != 200:
            return answer
        answer = replace(answer, headers={**answer.headers, **_UNCHANGING})
        if not name or ask.method != "GET" or "content-encoding" in answer.headers:
            return answer
        return replace(answer, body=self._checked_and_kept(answer, name, file.digest, ask))

    def trim(self) -> None:
        """Drop the files that have gone unused longest, until the cache is within its size."""
        if not self._grew:
            return
        with suppress(OSError):
            files = sorted(((path.stat(), path) for path in self._folder.iterdir()), key=lambda each: each[0].st_mtime)
            excess = sum(status.st_size for status, _ in files) - _CACHE_BYTES
            for status, path in files:
                if excess <= 0:
                    break
                path.unlink()
                excess -= status.st_size

    def _kept(self, name: str, digest: str) -> Answer | None:
        algorithm, _, expected = digest.partition("-")
        try:
            os.utime(self._folder / name)
            file = (self._folder / name).open("rb")
        except OSError:
            return None
        if digest and hashlib.file_digest(file, algorithm).hexdigest() != expected:
            file.close()
            return None
        headers = {**_UNCHANGING, "content-length": str(file.seek(0, os.SEEK_END))}
        file.seek(0)
        return Answer(200, headers, iter(partial(file.read, MIB), b""), file.close)

    def _checked_and_kept(self, answer: Answer, name: str, digest: str, ask: Ask) -> Iterator[bytes]:
        """Stays one chunk behind, so that a file with the wrong hash never arrives whole."""
        algorithm, _, expected = digest.partition("-")
        running, held = hashlib.new(algorithm or "sha256"), b""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, unfinished = tempfile.mkstemp(dir=self._folder)
        try:
            with os.fdopen(descriptor, "wb") as copy:
                for chunk in filter(None, answer.body):
                    yield held
                    running.update(held := chunk)
                    copy.write(chunk)
            if not digest or running.hexdigest() == expected:
                Path(unfinished).replace(self._folder / name)
                self._grew = True
            elif not _WEAK_DIGEST.fullmatch(digest):  # some old Maven releases have a wrong one, and Maven only warns
                raise self._upstream.failure(ask, "a file did not match its published hash")
        finally:
            Path(unfinished).unlink(missing_ok=True)
        yield held
