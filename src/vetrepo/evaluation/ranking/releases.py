"""A source release from the user's Python index, as a plain download. pip would run its code to read its metadata."""

import hashlib
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from packaging.utils import parse_sdist_filename
from packaging.version import Version

from vetrepo.errors import InputError, UnavailableError
from vetrepo.evaluation.ranking.reference import Release
from vetrepo.records.progress import Progress
from vetrepo.registries import python_indexes
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.gate import simple_pages
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError
from vetrepo.sandbox.gate.package_files import PackageFiles
from vetrepo.sandbox.gate.python_mirror import PythonMirror
from vetrepo.sandbox.gate.upstream import Upstream
from vetrepo.settings import Settings


def download(release: Release, folder: Path, settings: Settings, progress: Progress) -> Path:
    """By the way that installs take, with their network policy, credentials and cache. Raises `VetrepoError`."""
    indexes, pinned = python_indexes(settings), f"{release.name}=={release.version}"
    with closing(Upstream(settings, Destinations(progress))) as upstream:
        upstream.add_indexes(indexes)
        mirror = PythonMirror("", indexes, upstream, PackageFiles(upstream, settings.cache_dir / "downloads"))

        def get(name: str = "") -> Answer:
            return mirror.answer(Ask("GET", f"/simple/{release.name}/{quote(name)}", {}, Ledger()))

        try:
            names = [file["filename"] for file in simple_pages.read(get().read(), "text/html")]
            if not (name := next((name for name in sorted(names) if _is_source_of(release, name)), None)):
                raise InputError(f"Your package index has no source release of {pinned}. Check the name and version.")
            if (answer := get(name)).status != 200:
                answer.close()
                raise RefusedError(f"the index answered with status {answer.status}")
            content = answer.read()
        except (RefusedError, ValueError) as error:
            raise UnavailableError(f"{pinned} could not be downloaded ({error}). Check the network setting.") from None
    if release.sha256 not in (None, hashlib.sha256(content).hexdigest()):
        raise InputError(f"{name} does not have the set's sha256, so it is not what was labelled. Check your index.")
    path = folder / f"{release.name}-{Version(release.version)}{'.zip' if name.endswith('.zip') else '.tar.gz'}"
    path.write_bytes(content)
    return path


def _is_source_of(release: Release, filename: str) -> bool:
    with suppress(ValueError):
        return parse_sdist_filename(filename) == (release.name, Version(release.version))
    return False
