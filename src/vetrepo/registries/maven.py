"""The POMs of released packages, from the user's Maven repository."""

import os
import re
import subprocess
import tempfile
from math import inf
from pathlib import Path
from xml.etree.ElementTree import Element

from vetrepo.errors import UnavailableError
from vetrepo.markup import parse_xml
from vetrepo.records.record import Record
from vetrepo.registries.asking import Answer, remembered
from vetrepo.registries.index import Index, default_route, index_at
from vetrepo.registries.memo import kept
from vetrepo.registries.web import Web
from vetrepo.settings import Settings

_COORDINATES = re.compile(r"(?:[\w-]+\.)*[\w-]+:\w[\w.-]*:\w[\w.+-]*", re.ASCII)
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;)\w+;")  # Maven reads `&oslash;` in an author's name, though XML does not


class _Pom(Record):
    text: str


def maven_central(settings: Settings, mvn: Path) -> Index:
    """Maven's built-in repository. Raises `UnavailableError`."""
    answer = remembered(settings.cache_dir, str(mvn), "MAVEN_", lambda: _ask_maven(mvn))
    if not (index := index_at(answer["url"], default_route())):
        raise UnavailableError("Maven did not name its repository.")
    return index


def address_of(name: str, index: Index) -> str:
    group, _, artifact = name.partition(":")
    return f"{index.url}{group.replace('.', '/')}/{artifact}/"


def pom_of(name: str, version: str, index: Index, web: Web, cache_dir: Path) -> Element:
    """A release never changes, so it is kept for good. Raises `UnavailableError`."""
    url = f"{address_of(name, index)}{version}/{name.partition(':')[2]}-{version}.pom"

    def ask() -> _Pom:
        page = web.read(index, url) if _COORDINATES.fullmatch(f"{name}:{version}") else None
        text = _HTML_ENTITY.sub("", (page or b"").decode("utf-8-sig", errors="replace"))
        _parsed(text)
        return _Pom(text=text)

    return _parsed(kept(cache_dir / "poms", url, _Pom, ask, seconds=inf).text)


def _parsed(text: str) -> Element:
    if (pom := parse_xml(text)) is None or pom.tag != "project":
        raise UnavailableError("it has no such POM")
    return pom


def _ask_maven(mvn: Path) -> Answer:
    """Offline, it names the repository that it would have asked. An empty folder holds no project to obey."""
    env = {**os.environ, "PATH": os.pathsep.join([str(mvn.parent), *os.get_exec_path()])}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".mvn").mkdir()  # or it would look for settings in the folders above
        argv = [str(mvn), "-B", "-o", "-Dmaven.repo.local=repository", "a:b:1:c"]
        try:
            done = subprocess.run(
                argv, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=60, check=False
            )
        except (OSError, subprocess.SubprocessError):
            raise UnavailableError("Maven could not be started.") from None
    if not (named := re.search(rb"access central \((\S+)\)", done.stdout)):
        raise UnavailableError("Maven did not name its repository.")
    return {"url": named[1].decode(errors="replace"), "files": [str(mvn)]}
