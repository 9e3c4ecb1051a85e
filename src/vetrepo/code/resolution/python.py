"""Python's imports, as from a folder on `sys.path`."""

import posixpath
import sys
from collections.abc import Iterator

from vetrepo.code.resolution.project import Project, nearest
from vetrepo.records.code import Import


def resolve(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    module = imported.module.lstrip(".")
    dots = len(imported.module) - len(module)
    stem = module.replace(".", "/")

    def find(stem: str) -> str | None:
        tails = (posixpath.join(stem, "__init__.py"), f"{stem}.py")
        if dots:
            return project.first(posixpath.join(posixpath.dirname(importer), *[".."] * (dots - 1), t) for t in tails)
        if "__init__.py" in project.paths and stem.partition("/")[0] == project.name:
            return project.first(tail.partition("/")[2] for tail in tails)
        found = (found for tail in tails for found in project.ending_in(tail))
        return nearest((path for root, path in found if _is_root(project, root, stem, importer)), importer)

    for name in imported.names or ("*",):  # `from shop import cart` may name a module, or something in `shop`
        yield (name != "*" and find(posixpath.join(stem, name))) or find(stem)


def _is_root(project: Project, root: str, stem: str, importer: str) -> bool:
    """Whether Python would look in this folder. Without the test, `import json` would find any `json.py`."""
    if root and f"{root}__init__.py" in project.paths:  # a package; but `src` is often one only by mistake
        return f"/{root}".endswith("/src/") and stem.partition("/")[0] not in sys.stdlib_module_names
    if root.count("/") > 1 and stem.partition("/")[0] in sys.stdlib_module_names:  # no script is run from so deep
        return False
    holds_package = f"{root}{stem.partition('/')[0]}/__init__.py" in project.paths
    return holds_package or importer.startswith(root) or root == "src/"
