"""What the target holds, in the forms in which a README's statements are looked up."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from vetrepo.inspector.inspection import Inspection
from vetrepo.records.files import Role
from vetrepo.source.manifest import Manifest, parse_manifest

_LARGEST_FILE = 500_000
_RELEASE_MARKS = ("PKG-INFO", ".cargo_vcs_info.json")
_PROSE_SUFFIXES = (".md", ".rst", ".po", ".svg", ".css")
_CI_FILE = re.compile(
    r"^\.(?:github/workflows|circleci|buildkite|woodpecker|semaphore|builds|teamcity|gitea|forgejo|azure[\w-]{0,20}|ci)/"
    r"|(?:travis|gitlab-ci|appveyor|drone|cirrus|pipelines?|cloudbuild|buildspec|woodpecker|vercel|netlify|render)"
    r"\.(?:ya?ml|json|toml)$|jenkinsfile"
)


class Contents:
    def __init__(self, inspection: Inspection) -> None:
        self.inspection = inspection
        self.snapshot = inspection.snapshot
        self._spellings = {file.path.lower(): file.path for file in self.snapshot.files}
        self._by_name: dict[str, list[str]] = defaultdict(list)  # files, folders and what was left out
        paths = {*self._spellings, *(gap.path.lower() for gap in self.snapshot.omitted)}
        while paths:
            for path in sorted(paths):
                self._by_name[posixpath.basename(path)].append(path)
            paths = {posixpath.dirname(path) for path in paths} - {"", "/"}
        self._traces: dict[str, str | None] = {}

    def spelled(self, path: str) -> str | None:
        """The file's path with its own capitals. READMEs are written on systems that ignore them."""
        return self._spellings.get(path.lower())

    def find(self, path: str) -> str | None:
        """A file or folder whose path ends so. A README seldom says which folder its reader stands in."""
        tail = "/" + posixpath.normpath(path.lower()).replace("../", "").lstrip("/")
        found = (each for each in self._by_name.get(posixpath.basename(tail), ()) if f"/{each}".endswith(tail))
        return next((self._spellings.get(each, each) for each in found), None)

    def named(self, names: Iterable[str]) -> list[str]:
        """The files, in any folder, that bear one of these names."""
        return [path for name in names for each in self._by_name.get(name, ()) if (path := self.spelled(each))]

    def excuse_for(self, path: str) -> str | None:
        """Why the absence of this file proves nothing."""
        if self.is_partial:
            return self.is_partial
        path = posixpath.normpath(path.lower())
        if (self.snapshot.root / path.replace("../", "").lstrip("/")).is_symlink():
            return "It is a link."
        if any(f"/{gap.path.lower()}/" in f"/{path}/" for gap in self.snapshot.omitted):
            return "It lies in a part that was not read."
        if self._ignored.intersection([*path.split("/"), f"*{posixpath.splitext(path)[1]}"]):
            return "Git ignores it, so a step or the reader creates it."
        return None

    @cached_property
    def is_partial(self) -> str | None:
        """Why files may be absent from this copy, if they may."""
        origin = self.snapshot.origin
        is_npm_release = origin.kind == "archive" and self.snapshot.name == "package"
        if is_npm_release or any(map(self.snapshot.has, _RELEASE_MARKS)):
            return "A source release leaves files out."
        return "This is one folder of a larger repository." if origin.folder else None

    @cached_property
    def ci_file(self) -> str | None:
        return next((path for lowered, path in self._spellings.items() if _CI_FILE.search(lowered)), None)

    @cached_property
    def packages(self) -> list[Manifest]:
        return [parse_manifest(path, self.snapshot.read_text(path)) for path in self.named(["package.json"])]

    def is_library(self, folder: str) -> bool:
        inside = [each for each in self.inspection.projects if folder in ("", each.path)]
        return bool(inside) and self.inspection.declared(inside[0]).library

    def trace_of(self, words: Iterable[str]) -> str | None:
        """A file of code or configuration whose path or text holds one of these words, given in lower case."""
        for word in words:
            if word not in self._traces:
                self._traces[word] = next((path for path, text in self._texts if word in text), None)
            if path := self._traces[word]:
                return path
        return None

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        texts = []
        for file in sorted(self.snapshot.files, key=lambda file: file.path.count("/")):
            if file.role is not Role.DOCS and not file.path.lower().endswith((".md", ".rst")):
                is_own = file.role in (Role.PRODUCT, Role.CONFIG, Role.EXAMPLE, Role.TEST)
                is_read = is_own and file.size <= _LARGEST_FILE and not file.path.endswith(_PROSE_SUFFIXES)
                text = self.snapshot.read_text(file.path) if is_read else ""
                texts.append((file.path, f"{file.path}\n{text}".lower()))
        return texts

    @cached_property
    def _ignored(self) -> set[str]:
        """The last part of each pattern in the ignore files."""
        lines = (line for path in self.named([".gitignore"]) for line in self.snapshot.read_text(path).split("\n"))
        return {line.strip().lower().rstrip("/*").rpartition("/")[2] for line in lines} - {"", "*"}
