"""What a registry says about a package: its releases, their dates, notices and licences."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import quote

from vetrepo.errors import UnavailableError
from vetrepo.records.record import Record
from vetrepo.registries.index import Index
from vetrepo.registries.memo import kept
from vetrepo.registries.versions import NPM, PYPI, Scheme
from vetrepo.registries.web import Web
from vetrepo.text import one_line

_SIMPLE_JSON = "application/vnd.pypi.simple.v1+json"
_VERSION_IN_FILENAME = re.compile(r"-(\d[^-]*)(?:-.*\.(?:whl|egg)|\.(?:tar\.\w+|zip))$")
_SAFE_NAME = re.compile(r"(@\w[\w.~-]*/)?\w[\w.~-]*", re.ASCII)
_LICENSE_NAME_LENGTH = 120  # a longer field holds whole texts, often those of bundled libraries too


class Release(Record):
    day: date | None = None
    deprecated: str | None = None
    yanked: str | None = None
    licenses: tuple[str, ...] = ()
    """As its authors wrote them. Several are alternatives."""


class Listing(Record):
    latest: str
    releases: dict[str, Release]
    needs: tuple[str, ...] = ()
    """The packages that its latest release can load: required, optional and peer ones."""
    withheld: str | None = None
    """Why the registry lists no release at all."""


def listing_of(name: str, scheme: Scheme, indexes: Sequence[Index], web: Web, cache_dir: Path) -> Listing:
    """From the first index that has it. Raises `UnavailableError`."""

    def ask() -> Listing:
        for index in indexes if _SAFE_NAME.fullmatch(name) else ():
            try:
                if listing := _READERS[scheme](name, index, web):
                    return listing
            except (KeyError, TypeError, AttributeError, ValueError):
                raise UnavailableError("its answer could not be read") from None
        raise UnavailableError("it has no such package")

    return kept(cache_dir / "listings", " ".join([name, *(index.url for index in indexes)]), Listing, ask)


def python_release(name: str, version: str, indexes: Sequence[Index], web: Web, cache_dir: Path) -> Release:
    """Its own licences, since a listing tells only the latest release's. Raises `UnavailableError`."""

    def ask() -> Release:
        for index in indexes:
            with suppress(KeyError, TypeError, AttributeError):
                return Release(
                    licenses=_python_licenses(_from_json_api(f"{name}/{quote(version)}", index, web)["info"])
                )
        raise UnavailableError("it has no such release")

    return kept(cache_dir / "listings", " ".join([name, version, *(index.url for index in indexes)]), Release, ask)


def licenses_in_package_json(fields: Mapping[str, Any]) -> tuple[str, ...]:
    written = fields.get("license") or fields.get("licenses")
    entries = written if isinstance(written, list) else [written]
    names = (entry.get("type") if isinstance(entry, dict) else entry for entry in entries)
    return tuple(one_line(name, _LICENSE_NAME_LENGTH) for name in names if isinstance(name, str) and name)


def licenses_in_metadata(expression: str, field: str, classifiers: Sequence[object]) -> tuple[str, ...]:
    """Python has three places for a licence. An exception is only ever stated in words."""
    named = [str(each).rpartition(" :: ")[2] for each in classifiers if str(each).startswith("License ::")]
    named = [name for name in named if name != "OSI Approved"]
    short = [field] if 0 < len(field) <= _LICENSE_NAME_LENGTH and field != "UNKNOWN" else []
    chosen = [expression] if expression else short if not named or "exception" in str(short).lower() else named
    return tuple(one_line(name, _LICENSE_NAME_LENGTH) for name in chosen)


def _npm(name: str, index: Index, web: Web) -> Listing | None:
    if not (document := web.json(index, index.url + name.replace("/", "%2f"))):
        return None
    versions, times = document["versions"], document.get("time") or {}
    releases = {
        version: Release(
            day=times[version][:10] if version in times else None,
            deprecated=_notice(fields.get("deprecated")),
            licenses=licenses_in_package_json(fields),
        )
        for version, fields in versions.items()
    }
    tagged = document.get("dist-tags", {}).get("latest")
    if not (latest := tagged if tagged in releases else NPM.newest(releases)):
        return None
    peers = [*(versions[latest].get("peerDependencies") or ()), *(versions[latest].get("peerDependenciesMeta") or ())]
    return Listing(latest=latest, releases=releases, needs=tuple(peers))


def _python(name: str, index: Index, web: Web) -> Listing | None:
    """Only the JSON API, which not every index has, tells the licence. Only the simple page tells the status."""
    document = _from_json_api(name, index, web) or {}
    try:
        page = web.json(index, f"{index.url}{name}/", accept=_SIMPLE_JSON) or {}
    except UnavailableError:  # some indexes serve it only as HTML
        if not document.get("releases"):
            raise
        page = {}
    marker = page.get("project-status") or {}
    status = marker.get("status", "active")
    notice = None if status == "active" else _notice(f"It is {status}. {marker.get('reason') or ''}")
    if status == "quarantined":
        return Listing(latest="", releases={}, withheld=notice)
    if document.get("releases"):
        info = document["info"]
        if "Development Status :: 7 - Inactive" in (info.get("classifiers") or ()):
            notice = notice or "Its authors mark it as inactive."
        needs = [PYPI.canonical(re.split(r"[^\w.-]", line)[0]) for line in info.get("requires_dist") or ()]
        return _python_listing(document["releases"], Release(deprecated=notice, licenses=_python_licenses(info)), needs)
    files = defaultdict(list)
    for file in page["files"] if page else ():
        if version := _VERSION_IN_FILENAME.search(file["filename"]):
            files[version[1]].append(file)
    return _python_listing(files, Release(deprecated=notice), [])


def _from_json_api(path: str, index: Index, web: Web) -> Any:
    with suppress(UnavailableError):  # some indexes refuse a path that they do not know
        if index.url.endswith("/simple/"):
            return web.json(index, f"{index.url.removesuffix('simple/')}pypi/{path}/json")
    return None


def _python_licenses(info: Mapping[str, Any]) -> tuple[str, ...]:
    expression, field = info.get("license_expression") or "", info.get("license") or ""
    return licenses_in_metadata(expression, field, info.get("classifiers") or [])


def _python_listing(files_of: Mapping[str, Any], shared: Release, needs: Sequence[str]) -> Listing | None:
    releases = {}
    for version, files in files_of.items():
        if files:
            uploads = [time[:10] for file in files if (time := file.get("upload_time") or file.get("upload-time"))]
            yanked = all(file.get("yanked") for file in files) and (files[0].get("yanked_reason") or files[0]["yanked"])
            day = date.fromisoformat(min(uploads)) if uploads else None
            releases[version] = shared.model_copy(update={"day": day, "yanked": _notice(yanked)})
    standing = [version for version, release in releases.items() if not release.yanked] or releases
    latest = PYPI.newest(standing) or PYPI.newest(standing, ">=0.dev0")
    return Listing(latest=latest, releases=releases, needs=tuple(dict.fromkeys(needs))) if latest else None


def _notice(written: object) -> str | None:
    return (one_line(written) if isinstance(written, str) else "No reason is given.") if written else None


_READERS: dict[Scheme, Callable[[str, Index, Web], Listing | None]] = {PYPI: _python, NPM: _npm}
