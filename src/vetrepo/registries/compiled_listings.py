"""What the registries of Go, Cargo and Maven say about a package. Each tells of one release at a time."""

import io
import json
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from math import inf
from pathlib import Path
from typing import TypeVar

from vetrepo.errors import UnavailableError
from vetrepo.markup import dig, parse_toml, parse_xml
from vetrepo.registries.index import Index
from vetrepo.registries.listings import Listing, Release
from vetrepo.registries.maven import address_of, pom_of
from vetrepo.registries.memo import kept
from vetrepo.registries.versions import CARGO, GO, MAVEN, Scheme
from vetrepo.registries.web import Web
from vetrepo.text import decode, one_line

R = TypeVar("R")

_SAFE = re.compile(r"\w[\w~+-]*(?:[./:]\w[\w~+-]*)*", re.ASCII)
_DEPRECATED = re.compile(r"(?m)^(?:module .*)?// *Deprecated: *(.*)")
_LICENSE_FILE = re.compile(r"(?i)(?:un)?licen[cs]e[\w.-]*|copying[\w.]*")
_MOST_ARCHIVE_BYTES = 16 << 20  # for a licence, no more is downloaded
_MOST_TEXT_BYTES = 100_000
_MOST_PARENTS = 6
_DAMAGED = (KeyError, TypeError, AttributeError, ValueError, EOFError, OSError, zlib.error)


class CompiledRegistry:
    def __init__(
        self, scheme: Scheme, index: Index, web: Web, cache_dir: Path, name_license: Callable[[str], str | None]
    ) -> None:
        """`name_license` is given a licence's text, which is all that a Go module has."""
        self._scheme, self._index, self._web, self._cache_dir = scheme, index, web, cache_dir
        self._name_license = name_license

    def listing(self, name: str) -> Listing:
        """Raises `UnavailableError`, as does `release`."""
        read = {GO: self._module, CARGO: self._crate, MAVEN: self._artifact}[self._scheme]
        return kept(self._cache_dir / "listings", f"{name} {self._index.url}", Listing, lambda: _checked(read, name))

    def release(self, name: str, version: str, *, is_used: bool) -> Release:
        """Its day where the listing lacks that, and its licences if it is the one in use."""

        def read(_: str) -> Release:
            day = {GO: self._day_of_module, MAVEN: self._day_of_artifact}.get(self._scheme)
            licenses = {GO: self._in_module, CARGO: self._in_crate, MAVEN: self._in_pom}[self._scheme]
            found: Sequence[str] = ()
            with suppress(UnavailableError, zipfile.BadZipFile, tarfile.TarError):
                found = licenses(name, version) if is_used else ()
            return Release(day=day(name, version) if day else None, licenses=tuple(one_line(it, 120) for it in found))

        key = f"{name} {version} {is_used} {self._index.url}"
        return kept(
            self._cache_dir / "listings",
            key,
            Release,
            lambda: _checked(read, f"{name}/{version}"),
            seconds=inf,
            holds=lambda old: bool(old.licenses or not is_used),
        )

    def _module(self, name: str) -> Listing:
        versions = [it.removeprefix("v") for it in decode(self._of_module(name, "list")).split()]
        latest = _latest(GO, [it for it in versions if "+" not in it] or versions)
        notice = _DEPRECATED.search(decode(self._of_module(name, f"v{latest}.mod")).partition("\nrequire")[0])
        release = Release(deprecated=one_line(notice[1]) if notice else None)
        return Listing(latest=latest, releases=dict.fromkeys(versions, release))

    def _day_of_module(self, name: str, version: str) -> date:
        return date.fromisoformat(json.loads(self._of_module(name, f"v{version}.info"))["Time"][:10])

    def _in_module(self, name: str, version: str) -> list[str]:
        with zipfile.ZipFile(io.BytesIO(self._of_module(name, f"v{version}.zip"))) as archive:
            own = [it for it in archive.namelist() if _LICENSE_FILE.fullmatch(it.removeprefix(f"{name}@v{version}/"))]
            texts = [decode(archive.open(it).read(_MOST_TEXT_BYTES)) for it in own[:4]]
        return list(dict.fromkeys(filter(None, map(self._name_license, texts))))

    def _of_module(self, name: str, file: str) -> bytes:
        path = "".join(f"!{it.lower()}" if it.isupper() else it for it in f"{name}/@v/{file}")
        return self._page(self._index.url + path)

    def _crate(self, name: str) -> Listing:
        entries = map(json.loads, self._page(f"{self._index.url}{_prefix(name)}/{name}".lower()).splitlines())
        releases = {
            it["vers"]: Release(
                day=it.get("pubtime", "")[:10] or None, yanked="No reason is given." if it.get("yanked") else None
            )
            for it in entries
        }
        return Listing(
            latest=_latest(CARGO, [it for it in releases if not releases[it].yanked] or releases), releases=releases
        )

    def _in_crate(self, name: str, version: str) -> list[str]:
        template = json.loads(self._page(f"{self._index.url}config.json"))["dl"]
        template = template if "{" in template else f"{template.rstrip('/')}/{{crate}}/{{version}}/download"
        for marker, value in {
            "crate": name,
            "version": version,
            "prefix": _prefix(name),
            "lowerprefix": _prefix(name.lower()),
        }.items():
            template = template.replace(f"{{{marker}}}", value)
        # The crates may lie on another host, which is told no password.
        index = self._index if template.startswith(self._index.url) else Index(template, route=self._index.route)
        with tarfile.open(fileobj=io.BytesIO(self._page(template, index)), mode="r|gz") as archive:
            manifest = next((it for it in archive if it.name == f"{name}-{version}/Cargo.toml"), None)
            text = file.read(_MOST_TEXT_BYTES) if manifest and (file := archive.extractfile(manifest)) else b""
        named = dig(parse_toml(decode(text)), "package", "license", expect=str)
        return named.split("/") if named else []

    def _artifact(self, name: str) -> Listing:
        metadata = parse_xml(decode(self._page(address_of(name, self._index) + "maven-metadata.xml")))
        versions = (
            [it.text or "" for it in metadata.iterfind("versioning/versions/version")] if metadata is not None else []
        )
        final = [it for it in versions if (key := MAVEN.key(it)) and min(key)[0] and key[0][1] < 10_000]  # nor a date
        return Listing(latest=_latest(MAVEN, final or versions), releases=dict.fromkeys(versions, Release()))

    def _day_of_artifact(self, name: str, version: str) -> date | None:
        file = f"{version}/{name.partition(':')[2]}-{version}.pom"
        return self._web.last_modified(self._index, address_of(name, self._index) + file)

    def _in_pom(self, name: str, version: str) -> list[str]:
        for _ in range(_MOST_PARENTS):
            pom = pom_of(name, version, self._index, self._web, self._cache_dir)
            if (named := [it.text for it in pom.iterfind("licenses/license/name") if it.text]) or pom.find(
                "parent"
            ) is None:
                return named
            group, artifact, version = (
                pom.findtext(f"parent/{it}", "").strip() for it in ("groupId", "artifactId", "version")
            )
            name = f"{group}:{artifact}"
        return []

    def _page(self, url: str, index: Index | None = None) -> bytes:
        if (page := self._web.read(index or self._index, url, most_bytes=_MOST_ARCHIVE_BYTES)) is None:
            raise UnavailableError("it has no such package")
        return page


def _checked(read: Callable[[str], R], name: str) -> R:
    if not _SAFE.fullmatch(name):
        raise UnavailableError("it has no such package")
    try:
        return read(name)
    except _DAMAGED:
        raise UnavailableError("its answer could not be read") from None


def _latest(scheme: Scheme, versions: Iterable[str]) -> str:
    """A pre-release only if there is nothing else."""
    known = [it for it in versions if scheme.key(it) is not None]
    return scheme.newest(known) or max(known, key=scheme.key)


def _prefix(crate: str) -> str:
    """The folder of its entry in an index."""
    return f"{crate[:2]}/{crate[2:4]}" if len(crate) > 3 else f"3/{crate[0]}" if len(crate) == 3 else str(len(crate))
