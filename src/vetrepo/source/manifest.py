"""One `package.json`. Any field may be missing or of the wrong type, and then reads as empty."""

import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeGuard

RUNTIME_SECTIONS = ("dependencies", "optionalDependencies", "peerDependencies")
SECTIONS = (*RUNTIME_SECTIONS, "devDependencies")


@dataclass(frozen=True)
class Manifest:
    path: str  # from the target's root
    text: str
    fields: Mapping[str, Any]
    problem: str | None = None  # why it cannot be read

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path) or "."

    @property
    def place(self) -> str:
        """Its folder inside the sandbox."""
        from vetrepo.sandbox import PROJECT  # a scan must not wait for it

        return posixpath.normpath(f"{PROJECT}/{self.folder}")

    @property
    def name(self) -> str:
        return self.string("name")

    @cached_property
    def scripts(self) -> dict[str, str]:
        return {name: line for name, line in self.table("scripts").items() if line.strip()}

    @cached_property
    def dependencies(self) -> dict[str, str]:
        """Of every section."""
        return {name: wanted for section in SECTIONS for name, wanted in self.table(section).items()}

    @property
    def commands(self) -> dict[str, str]:
        """Each command's name, and its file from this folder."""
        single = self.string("bin")
        return {self.name.rpartition("/")[2]: single} if single else self.table("bin")

    @property
    def main_file(self) -> str | None:
        """The file that Node loads for the package's name, as the manifest spells it."""
        return _exported(self.fields.get("exports")) or self.string("main") or None

    def file(self, name: str) -> str:
        """The path from the target's root of a file named from this folder."""
        return posixpath.normpath(posixpath.join(self.folder, name))

    def string(self, key: str) -> str:
        value = self.fields.get(key)
        return value if _is_text(value) else ""

    def table(self, key: str) -> dict[str, str]:
        value = self.fields.get(key)
        pairs = value.items() if isinstance(value, dict) else ()
        return {name: entry for name, entry in pairs if _is_text(name) and _is_text(entry)}

    def dev_engine(self, kind: str) -> tuple[str, str]:
        """The name and the range of the first `runtime` or `packageManager` in `devEngines`, which npm enforces."""
        engines = self.fields.get("devEngines")
        wanted = engines.get(kind) if isinstance(engines, dict) else None
        first = wanted[0] if wanted and isinstance(wanted, list) else wanted
        entry = replace(self, fields=first if isinstance(first, dict) else {})
        return entry.string("name"), entry.string("version")

    def line_of(self, section: str, name: str) -> int | None:
        opening = re.search(rf'"{section}"\s*:\s*\{{', self.text)
        entry = opening and re.compile(rf'"{re.escape(name)}"\s*:').search(self.text, opening.end())
        return self.text.count("\n", 0, entry.start()) + 1 if entry else None


def parse_manifest(path: str, text: str) -> Manifest:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        return Manifest(path, text, {}, f"{path} is not valid JSON: {error}")
    if not isinstance(fields, dict):
        return Manifest(path, text, {}, f"{path} does not hold a JSON object")
    return Manifest(path, text, fields)


def _is_text(value: object) -> TypeGuard[str]:
    """JSON can spell a NUL or half a surrogate pair, and neither fits in a command's argument."""
    return isinstance(value, str) and not re.search("[\0\ud800-\udfff]", value)


def _exported(exports: object) -> str | None:
    if isinstance(exports, list):
        return next(filter(None, map(_exported, exports)), None)
    if isinstance(exports, dict):
        return _exported([exports[key] for key in (".", "node", "import", "require", "default") if key in exports])
    return exports if _is_text(exports) else None
