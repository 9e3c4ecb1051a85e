"""Which of the project's own files an import names."""

import posixpath
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from vetrepo.records.code import Import

_SCRIPT_SUFFIXES = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue", ".svelte")
_COMPILED_FROM = {".js": (".ts", ".tsx"), ".jsx": (".tsx",), ".mjs": (".mts",), ".cjs": (".cts",)}


class Project:
    """The paths of a project's files, indexed for the questions that imports ask."""

    def __init__(self, name: str, paths: Collection[str]) -> None:
        self.name = name  # of its folder, which may itself be a Python package
        self.paths = frozenset(paths)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in sorted(paths):
            self._by_name[_short_name(path)].append(path)

    def first(self, candidates: Iterable[str]) -> str | None:
        return next(filter(self.paths.__contains__, map(posixpath.normpath, candidates)), None)

    def ending_in(self, tail: str) -> Iterator[tuple[str, str]]:
        """Each file whose path ends in `tail`, after the part before it, which is empty or ends in a slash."""
        for path in self._by_name.get(_short_name(tail), ()):
            if path == tail or path.endswith(f"/{tail}"):
                yield path[: -len(tail)], path


def _short_name(path: str) -> str:
    folder, _, name = path.rpartition("/")
    return folder.rpartition("/")[2] if name == "__init__.py" else name


def _nearest(paths: Iterable[str], importer: str) -> str | None:
    """Of several sub-projects with the same module, the importer means its own."""
    return max(paths, key=lambda path: (len(posixpath.commonpath([path, importer])), -len(path)), default=None)


def _python(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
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
        return _nearest((path for root, path in found if _is_python_root(project, root, stem, importer)), importer)

    for name in imported.names or ("*",):  # `from shop import cart` may name a module, or something in `shop`
        yield (name != "*" and find(posixpath.join(stem, name))) or find(stem)


def _is_python_root(project: Project, root: str, stem: str, importer: str) -> bool:
    """Whether Python would look in this folder. Without the test, `import json` would find any `json.py`."""
    if root and f"{root}__init__.py" in project.paths:  # a package; but `src` is often one only by mistake
        return f"/{root}".endswith("/src/") and stem.partition("/")[0] not in sys.stdlib_module_names
    holds_package = f"{root}{stem.partition('/')[0]}/__init__.py" in project.paths
    return holds_package or importer.startswith(root) or root == "src/"


def _javascript(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    module = imported.module.partition("?")[0]
    if module.startswith("."):
        bases = [posixpath.join(posixpath.dirname(importer), module)]
    elif module.startswith(("@/", "~/", "$lib/")):  # by convention, the top of the importer's source folder
        tail = module[1:].lstrip("/")
        bases = [posixpath.join(folder, top, tail) for folder in _folders_above(importer) for top in ("src", "")]
    else:
        return
    yield project.first(candidate for base in bases for candidate in _script_files(base))


def _folders_above(path: str) -> Iterator[str]:
    while path:
        path = posixpath.dirname(path)
        yield path


def _script_files(base: str) -> Iterator[str]:
    stem, suffix = posixpath.splitext(base)
    yield base
    yield from (stem + source for source in _COMPILED_FROM.get(suffix, ()))
    yield from (base + suffix for suffix in _SCRIPT_SUFFIXES)
    yield from (f"{base}/index{suffix}" for suffix in _SCRIPT_SUFFIXES)


def _jvm(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    parts = imported.module.split(".")
    for length in range(len(parts), 1, -1):  # what follows the class is a member or an inner class
        stem = "/".join(parts[:length])
        if found := [path for suffix in (".java", ".kt") for _, path in project.ending_in(stem + suffix)]:
            yield _nearest(found, importer)
            return


def _c(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    beside = project.first([posixpath.join(posixpath.dirname(importer), imported.module)])
    yield beside or _nearest((path for _, path in project.ending_in(imported.module)), importer)


def _ruby(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    tail = imported.module.removesuffix(".rb") + ".rb"
    in_lib = _nearest((path for _, path in project.ending_in(f"lib/{tail}")), importer)
    yield in_lib or project.first([posixpath.join(posixpath.dirname(importer), tail)])


_RESOLVERS: dict[str, Callable[[Project, str, Import], Iterator[str | None]]] = {
    **dict.fromkeys(("python", "notebook"), _python),
    **dict.fromkeys(("javascript", "typescript", "vue", "svelte", "html"), _javascript),
    **dict.fromkeys(("java", "kotlin"), _jvm),
    **dict.fromkeys(("c", "cpp"), _c),
    "ruby": _ruby,
}


def resolve(project: Project, importer: str, language: str, imported: Import) -> set[str]:
    """Empty for another project's module, and for languages whose imports do not name files."""
    resolver = _RESOLVERS.get(language)
    return {path for path in resolver(project, importer, imported) if path and path != importer} if resolver else set()
