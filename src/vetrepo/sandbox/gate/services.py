"""What answers at each of the gate's ports, and how it is put together from the user's settings."""

import re
import ssl
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError
from vetrepo.registries import Index, npm_registries, python_indexes
from vetrepo.sandbox.command import Registry
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.gate.authority import Authority
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.maven_releases import MavenReleases
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError, notice
from vetrepo.sandbox.gate.npm_mirror import NpmMirror
from vetrepo.sandbox.gate.package_files import PackageFiles
from vetrepo.sandbox.gate.plain_mirror import PlainMirror
from vetrepo.sandbox.gate.policy import is_plain_path, origin_of
from vetrepo.sandbox.gate.python_mirror import PythonMirror
from vetrepo.sandbox.gate.upstream import Upstream
from vetrepo.sandbox.toolchains import local
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import Network, Settings

Mirror = Registry | Literal["plain"]

_PACKAGE_FILE = re.compile(r"[^?#]+\.(whl|whl\.metadata|tar\.gz|tgz|zip)")


class Services:
    def __init__(
        self, settings: Settings, destinations: Destinations, conda: CondaForge, bases: Mapping[Mirror, str]
    ) -> None:
        self.authority = Authority()
        self._settings = settings
        self._conda = conda
        self._bases = bases
        self._upstream = Upstream(settings, destinations)
        downloads = settings.cache_dir / "downloads"
        self._files = PackageFiles(self._upstream, downloads)
        self._mirrors: dict[Registry, PythonMirror | NpmMirror] = {}
        self._plain = PlainMirror(
            bases["plain"], self._upstream, self._files, MavenReleases(self._upstream, self._files, downloads)
        )
        self._knows_registries = settings.network is Network.NONE
        self._lock = threading.RLock()

    def mirror(self, kind: Registry) -> PythonMirror | NpmMirror:
        if kind not in self._mirrors:
            with self._lock:
                if kind not in self._mirrors:
                    mirror = self._new_mirror(kind)
                    self._upstream.add_indexes(mirror.indexes)
                    self._mirrors[kind] = mirror
        return self._mirrors[kind]

    def mirror_plainly(self, index: Index) -> str:
        self._require_a_network()
        return self._plain.add(index)

    def at_mirror(self, kind: Mirror, ask: Ask) -> Answer:
        # Not recorded as a refusal: npm posts an audit after every install, and does well without it.
        if ask.method not in ("GET", "HEAD") or ask.body != b"":
            return notice(405, "the gate only downloads")
        if kind == "plain":
            return self._plain.answer(ask)
        return self._mirrors[kind].answer(ask) if kind in self._mirrors else notice(404, "this mirror is not in use")

    def at_proxy(self, ask: Ask) -> Answer:
        for kind, base in self._bases.items():
            if ask.target.startswith(f"{base}/"):  # not every client heeds NO_PROXY
                return self.at_mirror(kind, replace(ask, target=ask.target.removeprefix(base)))
        self._admit(ask.target, ask.ledger)
        index = self._holder_of(ask.target)
        return self._upstream.fetch(ask, index) if index else self._upstream.send(ask)

    def tunnel(self, url: str, ledger: Ledger) -> ssl.SSLContext:
        return self.authority.posing_as(self._admit(url, ledger))

    def close(self) -> None:
        self._upstream.close()
        self._files.trim()

    def _require_a_network(self) -> None:
        if self._settings.network is Network.NONE:
            raise UnavailableError("Packages cannot be installed with the network switched off: drop --offline.")

    def _new_mirror(self, kind: Registry) -> PythonMirror | NpmMirror:
        self._require_a_network()
        if kind == "python":
            return PythonMirror(self._bases[kind], python_indexes(self._settings), self._upstream, self._files)
        npm = local.npm() or self._conda.program("nodejs", "npm")
        return NpmMirror(self._bases[kind], npm_registries(self._settings, npm), self._upstream, self._files)

    def _admit(self, url: str, ledger: Ledger) -> str:
        """The URL's host, if the policy lets it pass."""
        if not (origin := origin_of(url)):
            raise RefusedError("that is not a web address", 400)
        if self._upstream.refusal(origin):
            self._learn_registries()
        if self._upstream.refusal(origin) and isinstance(python := self._mirrors.get("python"), PythonMirror):
            with self._lock:
                python.learn_file_hosts()
        if reason := self._upstream.refusal(origin):
            ledger.asked(origin.host, url)
            raise self._upstream.failure(Ask("GET", url, {}, ledger), reason, 403)
        return origin.host

    def _learn_registries(self) -> None:
        """An install may call on a registry that nobody asked to have mirrored, as a `setup.py` that runs npm does."""
        with self._lock:
            if not self._knows_registries:
                self._knows_registries = True
                with suppress(UnavailableError):
                    self.mirror("python")
                with suppress(UnavailableError):
                    if local.npm():
                        self.mirror("npm")

    def _holder_of(self, url: str) -> Index | None:
        """The index that holds this package file. Its credentials open nothing else on its host."""
        if not _PACKAGE_FILE.fullmatch(url) or not is_plain_path(url):
            return None
        holders = [
            index
            for mirror in list(self._mirrors.values())
            for index in mirror.indexes
            if origin_of(url) == origin_of(index.url)
            and urlsplit(url).scheme == urlsplit(index.url).scheme
            and urlsplit(url).path.startswith(re.sub(r"(?<=/)\+?simple/$", "", urlsplit(index.url).path))
        ]
        return max(holders, key=lambda index: len(index.url), default=None)
