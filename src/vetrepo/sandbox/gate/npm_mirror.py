"""The user's npm registries as one. Only packages are served: a token could open account pages too."""

import base64
import json
import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote

from vetrepo.registries import Index, NpmRegistries
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError, notice, page
from vetrepo.sandbox.gate.package_files import PackageFile, PackageFiles
from vetrepo.sandbox.gate.upstream import Upstream

_NAME = r"[A-Za-z0-9~][\w.~!*'()+-]*"
_ROUTE = re.compile(
    rf"/(?P<package>(?:@[\w~-][\w.~-]*/[_-]*)?{_NAME})"
    rf"(?:/-/(?:@[\w.~-]+/)?(?P<tarball>[_-]*{_NAME}\.tgz)|/(?P<version>{_NAME}))?/?",
    re.ASCII,
)
_ABBREVIATED = "application/vnd.npm.install-v1+json"


class NpmMirror:
    """Tarballs get the registry's customary address, which is what lock files hold and what clients work out."""

    def __init__(self, base: str, registries: NpmRegistries, upstream: Upstream, files: PackageFiles) -> None:
        self.url = f"{base}/"
        self.indexes = [registries.default, *registries.scopes.values()]
        self._registries = registries
        self._upstream = upstream
        self._files = files
        self._tarballs: dict[tuple[str, str], PackageFile] = {}

    def answer(self, ask: Ask) -> Answer:
        if not (route := _ROUTE.fullmatch(unquote(ask.target.partition("?")[0]))):
            return notice(404, "only packages are mirrored")
        if route["tarball"]:
            return self._tarball(ask, route["package"], route["tarball"])
        # Only the full document has the release dates that `--before` needs, so the client's choice is passed on.
        brief = _ABBREVIATED in ask.headers.get("accept", "")
        return self._document(route["package"], route["version"], brief, ask.ledger)

    def _document(self, package: str, version: str | None, brief: bool, ledger: Ledger) -> Answer:
        index = self._registries.serving(package)
        url = index.url + package.replace("/", "%2f") + (f"/{version}" if version else "")
        accept = f"{_ABBREVIATED}; q=1.0, application/json; q=0.8" if brief else "application/json"
        with self._upstream.reading(url, accept, index, ledger) as (answer, body):
            if answer.status != 200:
                return notice(answer.status, f"the registry answered with status {answer.status}")
            document = json.loads(body)
            for release in [document] if version else document.get("versions", {}).values():
                self._redirect_tarball(package, release, index)
        content_type = answer.headers.get("content-type", "application/json")
        return page(content_type, json.dumps(document, separators=(",", ":")).encode())

    def _redirect_tarball(self, package: str, release: dict[str, Any], index: Index) -> None:
        dist = release.get("dist") or {}
        if not (url := dist.get("tarball")):
            return
        name = f"{package.rpartition('/')[2]}-{release.get('version')}.tgz"
        if not url.startswith(index.url):
            self._upstream.add_file_host(url, index)
        self._tarballs[package, name] = PackageFile(url, index, _digest(dist.get("integrity") or ""))
        dist["tarball"] = f"{self.url}{package}/-/{quote(name, safe='+')}"

    def _tarball(self, ask: Ask, package: str, name: str) -> Answer:
        if (package, name) not in self._tarballs:  # a lock file spares the client the package's document
            index = self._registries.serving(package)
            answer = self._files.answer(ask, PackageFile(f"{index.url}{package}/-/{name}", index))
            if answer.status != 404:
                return answer
            answer.close()
            with suppress(RefusedError):
                self._document(package, None, True, ask.ledger)
        file = self._tarballs.get((package, name))
        return self._files.answer(ask, file) if file else notice(404, "no such file")


def _digest(integrity: str) -> str:
    algorithm, _, encoded = integrity.partition(" ")[0].partition("-")
    try:
        return f"{algorithm}-{base64.b64decode(encoded).hex()}"
    except ValueError:
        return ""
