"""Files of Maven releases, which never change, so that all targets can share one download of each.

A target chooses only the path. What is kept is the registry's own whole answer for that very address.
"""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from vetrepo.registries import Index
from vetrepo.sandbox.gate.messages import Answer, Ask, page
from vetrepo.sandbox.gate.package_files import PackageFile, PackageFiles
from vetrepo.sandbox.gate.upstream import Upstream

# group/artifact/version/artifact-version…, which leaves out the lists of versions
_RELEASE = re.compile(r"(?:[\w.-]+/)+([\w.-]+)/(?![^/]*SNAPSHOT)([\w.+-]+)/\1-\2[\w.+-]*\.(?:jar|pom|module|sha1)")
_SHA1 = re.compile(rb"[0-9a-f]{40}\b")


def is_release(path: str) -> bool:
    return len(path) < 1000 and _RELEASE.fullmatch(path) is not None


class MavenReleases:
    def __init__(self, upstream: Upstream, files: PackageFiles, folder: Path) -> None:
        self._upstream, self._files, self._folder = upstream, files, folder

    def answer(self, ask: Ask, index: Index) -> Answer:
        """`ask.target` is the file's address at the registry."""
        sha1 = self._published_hash(ask, index)
        if not sha1:
            return self._upstream.fetch(ask, index)
        if ask.target.endswith(".sha1"):
            return page("text/plain", sha1.encode())
        return self._files.answer(ask, PackageFile(ask.target, index, f"sha1-{sha1}"))

    def _published_hash(self, ask: Ask, index: Index) -> str | None:
        url = f"{ask.target.removesuffix('.sha1')}.sha1"
        kept = self._folder / f"hash-at-{hashlib.sha256(url.encode()).hexdigest()}"
        with suppress(OSError):
            if found := _SHA1.match(kept.read_bytes()):
                return found[0].decode()
        answer = self._upstream.fetch_page(url, "*/*", index, ask.ledger)
        with suppress(ValueError):
            if (found := _SHA1.match(answer.read().lower())) and answer.status == 200:
                with suppress(OSError):
                    self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                    kept.write_bytes(found[0])
                return found[0].decode()
        return None
