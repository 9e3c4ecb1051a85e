"""The imports of the languages that need only a few lines each."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.resolution.project import Project, folders_above, mapping, nearest, strings
from vetrepo.records.code import Import

_WORD = re.compile(r"\w+")
_RUST_ROOTS = ("lib.rs", "main.rs")


def jvm(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    parts = imported.module.split(".")
    for length in range(len(parts), 1, -1):  # what follows the class is a member or an inner class
        stem = "/".join(parts[:length])
        if found := [path for suffix in (".java", ".kt") for _, path in project.ending_in(stem + suffix)]:
            yield nearest(found, importer)
            return


def c(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    beside = project.first([posixpath.join(posixpath.dirname(importer), imported.module)])
    yield beside or nearest((path for _, path in project.ending_in(imported.module)), importer)


def ruby(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    tail = imported.module.removesuffix(".rb") + ".rb"
    in_lib = nearest((path for _, path in project.ending_in(f"lib/{tail}")), importer)
    yield in_lib or project.first([posixpath.join(posixpath.dirname(importer), tail)])


def go(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    """A package is all the files of its folder."""
    modules, name = project.table(_go_modules), f"{imported.module}/"
    if module := max((module for module in modules if name.startswith(f"{module}/")), key=len, default=None):
        folder = posixpath.normpath(posixpath.join(modules[module], name[len(module) + 1 :]))
        files = project.folders.get("" if folder == "." else folder, ())
        yield from (path for path in files if path.endswith(".go") and not path.endswith("_test.go"))


def _go_modules(project: Project) -> dict[str, str]:
    lines = ((folder, line.split()) for folder, text in project.every("go.mod") for line in text.splitlines())
    return {words[1].strip('"'): folder for folder, words in lines if words[:1] == ["module"] and words[1:]}


def rust(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    """The file of the longest start of the path that is a module. The rest is an item in it."""
    names = imported.module.split("::")
    beside, _, file = importer.rpartition("/")
    is_root = file in (*_RUST_ROOTS, "build.rs") or posixpath.basename(beside) in ("bin", "tests", "examples")
    folder = beside if is_root or file == "mod.rs" else importer.removesuffix(".rs")
    is_anchored = names[0] in ("crate", "self", "super")
    if names[0] == "crate":
        root = project.first(posixpath.join(it, name) for it in folders_above(importer) for name in _RUST_ROOTS)
        folder = posixpath.dirname(root) if root and not is_root else beside
    elif not is_anchored and not _rust_module(project, posixpath.join(folder, names[0])):
        if names[0] not in (crates := project.table(_crates)):
            return
        folder, names[0], is_anchored = crates[names[0]], "crate", True
    while names and names[0] in ("crate", "self", "super"):
        folder = posixpath.dirname(folder) if names.pop(0) == "super" else folder
    modules = (
        posixpath.join(folder, *names[:length]) for length in range(len(names), 0 if not is_anchored else -1, -1)
    )
    yield next(filter(None, (_rust_module(project, module) for module in modules)), None)


def _rust_module(project: Project, folder: str) -> str | None:
    return project.first([f"{folder}.rs", *(posixpath.join(folder, name) for name in ("mod.rs", *_RUST_ROOTS))])


def _crates(project: Project) -> dict[str, str]:
    """The folder of each library's source, by the name that code gives it."""
    names = (
        (folder, project.setting(folder, "Cargo.toml", "package", "name")) for folder, _ in project.every("Cargo.toml")
    )
    return {name.replace("-", "_"): posixpath.join(folder, "src") for folder, name in names if isinstance(name, str)}


def csharp(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    """Of the namespace's files, those that are named after a type that the importer mentions."""
    namespaces = project.table(_namespaces)
    outer, _, last = imported.module.rpartition(".")  # `using static Shop.Prices`
    if files := namespaces.get(imported.module):
        mentioned = set(_WORD.findall(project.read(importer)))
        yield from (path for path in files if _type_in(path) in mentioned)
    else:
        yield from (path for path in namespaces.get(outer, ()) if _type_in(path) == last)


def _type_in(path: str) -> str:
    return posixpath.basename(path).partition(".")[0]


def _namespaces(project: Project) -> dict[str, list[str]]:
    found = defaultdict(list)
    for path in (path for path in project.paths if path.endswith(".cs")):
        lines = (line.replace(";", " ").replace("{", " ").split() for line in project.read(path).splitlines())
        for name in {words[1] for words in lines if words[:1] == ["namespace"] and words[1:]}:
            found[name].append(path)
    return dict(found)


def php(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    """A file that is required, or a class where Composer's PSR-4 map or else its own name puts it."""
    if imported.module.endswith(".php"):
        yield project.first(posixpath.join(it, imported.module.lstrip("/")) for it in folders_above(importer))
        return
    name = imported.module.lstrip("\\")
    mapped = (
        posixpath.join(folder, name.removeprefix(prefix).replace("\\", "/").lstrip("/") + ".php")
        for prefix, folder in project.table(_autoloaded)
        if name.startswith(prefix)
    )
    named = project.ending_in(name.replace("\\", "/") + ".php") if "\\" in name else ()
    yield nearest(filter(None, (project.first([it]) for it in mapped)), importer) or nearest(
        (it for _, it in named), importer
    )


def _autoloaded(project: Project) -> list[tuple[str, str]]:
    """Each prefix of a class's name, with a folder that it stands for."""
    return [
        (prefix, posixpath.join(folder, place))
        for folder, _ in project.every("composer.json")
        for section in ("autoload", "autoload-dev")
        for prefix, places in mapping(project.setting(folder, "composer.json", section, "psr-4")).items()
        for place in strings(places)
    ]
