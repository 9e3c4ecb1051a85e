"""The user's Python indexes as one simple index, merged as pip merges them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import quote, unquote, urljoin

from packaging.utils import canonicalize_name

from vetrepo.registries import Index
from vetrepo.sandbox.gate import simple_pages
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError, notice, page
from vetrepo.sandbox.gate.package_files import PackageFile, PackageFiles
from vetrepo.sandbox.gate.simple_pages import File
from vetrepo.sandbox.gate.upstream import Upstream

_ROUTE = re.compile(r"/simple/(?P<project>[A-Za-z0-9][A-Za-z0-9._-]*)(/(?P<filename>[^/]*))?")
_ACCEPT = f"{simple_pages.JSON}, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"
_ORIGIN = re.compile(r"https?://[^/]+")
_METADATA = ".metadata"


class PythonMirror:
    """A file's address here is its project and its name, so one that a client remembers works in any session."""

    def __init__(self, base: str, indexes: Sequence[Index], upstream: Upstream, files: PackageFiles) -> None:
        self.url = f"{base}/simple/"
        self.indexes = indexes
        self._upstream = upstream
        self._files = files
        self._listed: dict[str, dict[str, tuple[File, Index]]] = {}
        self._probed = False

    def answer(self, ask: Ask) -> Answer:
        if not (route := _ROUTE.fullmatch(ask.target.partition("?")[0])):
            return notice(404, "no such page")
        project = canonicalize_name(route["project"])
        listed = self._listing(project, ask.ledger)
        if route["filename"]:
            file = _locate(listed, unquote(route["filename"]))
            return self._files.answer(ask, file) if file else notice(404, "no such file")
        if not listed:
            return notice(404, "no such project")
        files = [{**file, "url": f"{self.url}{project}/{quote(name)}"} for name, (file, _) in listed.items()]
        if simple_pages.JSON in ask.headers.get("accept", ""):
            return page(simple_pages.JSON, simple_pages.as_json(project, files))
        return page("text/html; charset=utf-8", simple_pages.as_html(files))

    def learn_file_hosts(self) -> None:
        """A lock file goes straight to the file host, which only a page of the index can vouch for."""
        if not self._listed and not self._probed:
            self._probed = True
            with suppress(RefusedError):
                self._listing("pip", Ledger())

    def _listing(self, project: str, ledger: Ledger) -> dict[str, tuple[File, Index]]:
        if project in self._listed:
            return self._listed[project]
        listed: dict[str, tuple[File, Index]] = {}
        refusals = []
        for index in self.indexes:
            try:
                for file in self._page(index, project, ledger):
                    listed.setdefault(file["filename"], (file, index))
            except RefusedError as refusal:
                refusals.append(refusal)
        if refusals and not listed:
            raise refusals[0]
        if listed and not refusals:
            self._listed[project] = listed
        return listed

    def _page(self, index: Index, project: str, ledger: Ledger) -> list[File]:
        with self._upstream.reading(f"{index.url}{project}/", _ACCEPT, index, ledger) as (answer, body):
            files = simple_pages.read(body, answer.headers.get("content-type", "")) if answer.status == 200 else []
        if answer.status not in (200, 404, 410):
            raise RefusedError(f"the index answered with status {answer.status}", answer.status)
        origins = set()
        for file in files:
            if not (origin := _ORIGIN.match(file["url"])):
                file["url"] = urljoin(answer.url, file["url"])
                origin = _ORIGIN.match(file["url"])
            origins.add(origin[0] if origin else "")
        for url in origins:
            self._upstream.add_file_host(url, index)
        return files


def _locate(listed: dict[str, tuple[File, Index]], filename: str) -> PackageFile | None:
    if not (found := listed.get(filename.removesuffix(_METADATA))):
        return None
    file, index = found
    url, hashes = file["url"].partition("#")[0], file["hashes"]
    if filename.endswith(_METADATA):
        path, mark, query = url.partition("?")
        url, hashes = path + _METADATA + mark + query, file.get("core-metadata")
    return PackageFile(url, index, f"sha256-{hashes.get('sha256')}" if isinstance(hashes, dict) else "")
