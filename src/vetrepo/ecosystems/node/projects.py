"""Find the sub-projects: packages and workspaces, then the JavaScript that has no manifest."""

import posixpath
from pathlib import PurePosixPath

from vetrepo.code import language_of
from vetrepo.ecosystems.node.package import Package, manifest_paths, read_package
from vetrepo.records.files import NOT_THE_PRODUCT, Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

LANGUAGES = frozenset({"javascript", "typescript", "vue", "svelte", "html"})
_SERVED_BY_AN_APP = frozenset({"templates", "static", "public", "views", "resources", "wwwroot", "webapp", "assets"})
_TEMPLATE_TAGS = ("{%", "<%", "<?php")


def find_projects(snapshot: Snapshot) -> list[Project]:
    projects: list[Project] = []
    members: set[str] = set()
    for path in manifest_paths(snapshot):
        if path in members or snapshot.role(path) in NOT_THE_PRODUCT:
            continue
        package = read_package(snapshot, path)
        if _is_marker(package) and any(project.holds(path) for project in projects):
            continue
        members.update(member.path for member in package.members)
        projects.append(Project(path=package.root.folder, ecosystem="node", manifest=path))
    return projects + _loose_projects(snapshot, projects)


def _is_marker(package: Package) -> bool:
    """A manifest that only sets `type` or `main` for a folder of the package around it."""
    return not (package.root.problem or package.dependencies or package.root.scripts)


def _loose_projects(snapshot: Snapshot, packages: list[Project]) -> list[Project]:
    """At most one: fifty exercises in fifty folders are one static site."""
    product = {file.path: language_of(file.path) for file in snapshot.files if file.role is Role.PRODUCT}
    foreign_folders = {_folder(path) for path, language in product.items() if language not in (*LANGUAGES, None, "sql")}
    loose = [
        path
        for path, language in product.items()
        if language in LANGUAGES
        and not any(package.holds(path) for package in packages)
        and not _belongs_to_an_app(snapshot, path, foreign_folders)
    ]
    has_entry_page = any(posixpath.basename(path) == "index.html" for path in loose)
    if not loose or ((packages or foreign_folders) and not has_entry_page):
        return []
    folder = posixpath.commonpath([posixpath.dirname(path) for path in loose]) if packages or foreign_folders else ""
    return [Project(path=folder or ".", ecosystem="node")]


def _belongs_to_an_app(snapshot: Snapshot, path: str, foreign_folders: set[str]) -> bool:
    """Whether it is a template or an asset of a program in another language."""
    if not foreign_folders:
        return False
    above, text = PurePosixPath(path).parents, snapshot.read_text(path)
    return (
        any(str(folder) in foreign_folders for folder in above)
        or not _SERVED_BY_AN_APP.isdisjoint(path.lower().split("/"))
        or any(tag in text for tag in _TEMPLATE_TAGS)
    )


def _folder(path: str) -> str:
    return posixpath.dirname(path) or "."
