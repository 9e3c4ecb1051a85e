"""A sub-project as its files describe it: one manifest, or a workspace's root and members."""

import json
import posixpath
import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import pathspec

from vetrepo.markup import parse_yaml
from vetrepo.records.files import NOT_THE_PRODUCT, Role
from vetrepo.source import Snapshot
from vetrepo.source.manifest import Manifest, parse_manifest

_ASIDE = (Role.EXAMPLE, Role.TEST, Role.VENDORED)
_LISTS_PACKAGES = re.compile(r"(?:package\.json|lock\.json|lock\.yaml|\.lock)$")
_PUBLISHING_FIELDS = ("exports", "files", "types", "typings", "module", "peerDependencies", "publishConfig")


def manifest_paths(snapshot: Snapshot) -> list[str]:
    """Outermost first."""
    paths = [file.path for file in snapshot.files if posixpath.basename(file.path) == "package.json"]
    return sorted(paths, key=lambda path: (path.count("/"), path))


def read_manifest(snapshot: Snapshot, path: str) -> Manifest:
    return parse_manifest(path, snapshot.read_text(path))


def read_package(snapshot: Snapshot, manifest_path: str) -> "Package":
    return Package(snapshot, read_manifest(snapshot, manifest_path))


@dataclass(frozen=True)
class Package:
    snapshot: Snapshot
    root: Manifest

    def has(self, name: str) -> bool:
        return self.snapshot.has(self.root.file(name))

    def read(self, name: str) -> str:
        return self.snapshot.read_text(self.root.file(name))

    def relative(self, path: str) -> str:
        return posixpath.relpath(f"/{path}", f"/{self.root.folder}")

    def files_of(self, manifest: Manifest) -> list[str]:
        """As its folder names them, outermost first. Those of its examples and tests are left out."""
        inside = "" if manifest.folder == "." else f"{manifest.folder}/"
        files = (file for file in self.snapshot.files if file.path.startswith(inside) and file.role not in _ASIDE)
        return sorted((file.path.removeprefix(inside) for file in files), key=lambda path: path.count("/"))

    def needs(self, dependency: str) -> bool:
        """Whether it ships with it, and its code or settings name it. Generators list packages that never existed."""
        if not any(dependency in manifest.table("dependencies") for manifest in self.manifests):
            return False
        own = (it.path for it in self.snapshot.files if it.role in (Role.PRODUCT, Role.CONFIG))
        return any(dependency in self.snapshot.read_text(it) for it in own if not _LISTS_PACKAGES.search(it))

    @property
    def dated(self) -> date | None:
        moment = self.snapshot.origin.dated
        return moment.date() if moment else None

    @cached_property
    def members(self) -> tuple[Manifest, ...]:
        globs = [_anchored(glob) for glob in self.declared_workspaces or self.lerna_packages]
        try:
            spec = pathspec.GitIgnoreSpec.from_lines(globs)
        except (ValueError, re.error):
            return ()
        paths = [path for path in manifest_paths(self.snapshot) if globs and path != self.root.path]
        inside = [path for path in paths if not self.relative(path).startswith("../")]
        return tuple(read_manifest(self.snapshot, path) for path in inside if spec.match_file(self.relative(path)))

    @property
    def manifests(self) -> tuple[Manifest, ...]:
        """The root's and every member's."""
        return (self.root, *self.members)

    @property
    def product_members(self) -> list[Manifest]:
        return [member for member in self.members if self.snapshot.role(member.path) not in NOT_THE_PRODUCT]

    @cached_property
    def neighbours(self) -> tuple[Manifest, ...]:
        """The target's other packages, which are installed and tested by themselves."""
        own = {manifest.path for manifest in self.manifests}
        paths = [path for path in manifest_paths(self.snapshot) if self.snapshot.role(path) not in NOT_THE_PRODUCT]
        others = (read_manifest(self.snapshot, path) for path in paths if path not in own)
        return tuple(other for other in others if other.dependencies or other.scripts)

    @cached_property
    def dependencies(self) -> dict[str, str]:
        return {name: wanted for manifest in self.manifests for name, wanted in manifest.dependencies.items()}

    @property
    def declared_workspaces(self) -> list[str]:
        listed = self.root.fields.get("workspaces")
        in_manifest = _strings(listed.get("packages") if isinstance(listed, dict) else listed)
        return _strings(self.pnpm_settings.get("packages")) or in_manifest

    @property
    def lerna_packages(self) -> list[str]:
        if not self.has("lerna.json"):
            return []
        try:
            return _strings(json.loads(self.read("lerna.json"))["packages"])
        except (ValueError, KeyError, TypeError, RecursionError):
            return ["packages/*"]  # Lerna's default

    @cached_property
    def pnpm_settings(self) -> dict[str, Any]:
        return self._settings("pnpm-workspace.yaml")

    @cached_property
    def yarn_settings(self) -> dict[str, Any]:
        return self._settings(".yarnrc.yml")

    @property
    def bun_settings(self) -> dict[str, Any]:
        """Bun keeps its catalogues under `workspaces`, or beside it."""
        workspaces = self.root.fields.get("workspaces")
        return {**self.root.fields, **(workspaces if isinstance(workspaces, dict) else {})}

    def _settings(self, name: str) -> dict[str, Any]:
        try:
            settings = parse_yaml(self.read(name))
        except ValueError:
            return {}
        return settings if isinstance(settings, dict) else {}

    @cached_property
    def instructions(self) -> dict[str, str]:
        """The text of each file that tells a person or a CI job how to set the project up."""
        folders = "|".join(re.escape(f"{folder}/").removeprefix(r"\./") for folder in (self.root.folder, "."))
        names = r"readme(\.\w+)?|contributing\.md|dockerfile|\.travis\.yml|\.gitlab-ci\.yml"
        pattern = re.compile(rf"(?:{folders})(?:{names})|\.(github/workflows|circleci)/[^/]+\.ya?ml", re.IGNORECASE)
        paths = [file.path for file in self.snapshot.files if pattern.fullmatch(file.path)]
        return {path: self.snapshot.read_text(path) for path in paths}

    @property
    def is_library(self) -> bool:
        return any(is_published(manifest) for manifest in (self.root, *self.product_members))


def is_published(manifest: Manifest) -> bool:
    """`npm init` gives every app a name, a version and a `main`, so those alone prove little."""
    if manifest.fields.get("private") or not manifest.name:
        return False
    if any(field in manifest.fields for field in _PUBLISHING_FIELDS):
        return True
    if "start" in manifest.scripts or "dev" in manifest.scripts:
        return False
    described = manifest.fields.get("keywords") and manifest.string("description")
    return bool(manifest.commands or (described and manifest.fields.get("repository")))


def catalogued(name: str, wanted: str, *settings: dict[str, Any]) -> str | None:
    """The range that `catalog:` or `catalog:NAME` stands for, in the first of the settings that has it."""
    protocol, _, title = wanted.partition(":")
    title = title.strip() or "default"
    for each in settings if protocol == "catalog" else ():
        named = each["catalogs"] if isinstance(each.get("catalogs"), dict) else {}
        catalog = ({"default": each.get("catalog")} | named).get(title)
        if isinstance(catalog, dict) and name in catalog:
            return str(catalog[name])
    return None


def _strings(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _anchored(glob: str) -> str:
    """A workspace's folder pattern as a gitignore pattern for the manifest in that folder."""
    folder = posixpath.normpath(glob.removeprefix("!"))
    return f"{'!' if glob.startswith('!') else ''}/{folder}/package.json"
