"""Registries that are only files below an address, as Go's, Cargo's and Maven's are. Each has a path of its own."""

import hashlib
import json
import re
from dataclasses import replace

from vetrepo.registries import Index
from vetrepo.sandbox.gate.maven_releases import MavenReleases, is_release
from vetrepo.sandbox.gate.messages import Answer, Ask, notice, page
from vetrepo.sandbox.gate.package_files import PackageFile, PackageFiles
from vetrepo.sandbox.gate.policy import is_plain_path, origin_of
from vetrepo.sandbox.gate.upstream import Upstream

_CARGO_SETTINGS = "config.json"
_MODULE_OR_CRATE = re.compile(r".+/@v/v\d+\.\d+\.\d+[^/]*\.(?:zip|mod)|[\w-]+/\d[^/]*/download|.+\.crate")


class PlainMirror:
    def __init__(self, base: str, upstream: Upstream, files: PackageFiles, releases: MavenReleases) -> None:
        self._base = base
        self._upstream = upstream
        self._files, self._releases = files, releases
        self._indexes: dict[str, Index] = {}

    def add(self, index: Index) -> str:
        """Its address inside, which is the same in every session, since clients key their caches by it."""
        self._upstream.add_indexes([index])
        return self._shelve(index)

    def answer(self, ask: Ask) -> Answer:
        key, _, path = ask.target.removeprefix("/").partition("/")
        if key not in self._indexes or "?" in path or not is_plain_path(f"/{path}".replace("%21", "!")):
            return notice(404, "only a registry's own files are mirrored")
        index = self._indexes[key]
        if path == _CARGO_SETTINGS:
            return self._cargo_settings(index, ask)
        ask = replace(ask, target=index.url + path)
        if _MODULE_OR_CRATE.fullmatch(path):
            return self._files.answer(ask, PackageFile(ask.target, index, never_changes=True))
        return self._releases.answer(ask, index) if is_release(path) else self._upstream.fetch(ask, index)

    def _shelve(self, index: Index) -> str:
        key = hashlib.sha256(index.url.encode()).hexdigest()[:12]
        self._indexes[key] = index
        return f"{self._base}/{key}/"

    def _cargo_settings(self, index: Index, ask: Ask) -> Answer:
        """They name the place of the crates themselves, which may be another host. It gets a path here too."""
        url = index.url + _CARGO_SETTINGS
        with self._upstream.reading(url, "application/json", index, ask.ledger) as (answer, body):
            if answer.status != 200:
                return notice(answer.status, f"the registry answered with status {answer.status}")
            template = json.loads(body)["dl"]
            template = template if "{" in template else f"{template.rstrip('/')}/{{crate}}/{{version}}/download"
        folder = template.partition("{")[0].rpartition("/")[0] + "/"
        if origin_of(folder) != origin_of(index.url):
            index = replace(index, authorization=None)
        inside = self._shelve(replace(index, url=folder))
        return page("application/json", json.dumps({"dl": inside + template.removeprefix(folder)}).encode())
