"""A downloaded copy of OSV: its `all.zip` files, or the JSON files in them, anywhere below one folder."""

import json
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, suppress
from math import inf
from pathlib import Path

from vetrepo.errors import UnavailableError
from vetrepo.records.record import Record
from vetrepo.registries.memo import kept
from vetrepo.registries.osv.advisory import Advisory, Query
from vetrepo.registries.versions import SCHEMES

Read = Callable[[str], bytes]


class _Contents(Record):
    """Reading every record takes long, so this table is kept until the files change."""

    files: dict[str, dict[str, list[str]]]
    """By ecosystem, then by package."""


def search(queries: Collection[Query], folder: Path, cache_dir: Path) -> dict[Query, list[Advisory]]:
    """A copy that holds nothing about an ecosystem answers no query about it."""
    found: dict[Query, list[Advisory]] = {}
    try:
        with ExitStack() as stack:
            for contents, read in _shelves(folder, cache_dir / "osv", stack):
                for query in queries:
                    if packages := contents.files.get(query.scheme.name):
                        records = _records(packages.get(query.name, ()), read)
                        found.setdefault(query, []).extend(record for record in records if record.affects(query))
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        raise UnavailableError("a file in VETREPO_OSV_DIR is damaged or cannot be read") from None
    if queries and not found:
        ecosystems = " or ".join(sorted({query.scheme.name for query in queries}))
        raise UnavailableError(f"VETREPO_OSV_DIR holds no advisories for {ecosystems}")
    return found


def _shelves(folder: Path, cache: Path, stack: ExitStack) -> Iterator[tuple[_Contents, Read]]:
    def shelf(paths: list[Path], names: Iterable[str], read: Read) -> tuple[_Contents, Read]:
        stamps = " ".join(f"{path} {(status := path.stat()).st_size} {status.st_mtime_ns}" for path in paths)
        return kept(cache, stamps, _Contents, lambda: _contents(names, read), seconds=inf), read

    for path in [folder] if folder.is_file() else sorted(folder.rglob("*.zip")):
        archive = stack.enter_context(zipfile.ZipFile(path))
        yield shelf([path], archive.namelist(), archive.read)
    if loose := sorted(folder.rglob("*.json")):
        yield shelf(loose, map(str, loose), lambda name: Path(name).read_bytes())


def _contents(names: Iterable[str], read: Read) -> _Contents:
    files: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        with suppress(ValueError, KeyError, TypeError):  # it is no advisory
            packages = [entry["package"] for entry in json.loads(read(name))["affected"] if "package" in entry]
            for ecosystem, package in {(package["ecosystem"], package["name"]) for package in packages}:
                if scheme := SCHEMES.get(str(ecosystem).partition(".")[0]):
                    files[scheme.name][scheme.canonical(package)].append(name)
    return _Contents(files=files)


def _records(names: Iterable[str], read: Read) -> Iterator[Advisory]:
    for name in names:
        with suppress(ValueError):
            yield Advisory.model_validate_json(read(name))
