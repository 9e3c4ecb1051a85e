import posixpath
from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._fit import lacks_name
from vetrepo.checks.unfinished._reach import WORD, Reach, is_self_contained, stem_of
from vetrepo.code.facts import If, Import, Try


def find(code: Codebase) -> Iterator[Seen]:
    if not is_self_contained(code):
        return
    for file in code.view(Reach).live:
        for imported in (it for it in file.all(Import) if not (it.around(Try) or it.around(If))):
            if code.facts.imported(file, imported.module):
                if (path := lacks_name(imported)) and stem_of(imported.name) not in code.view(_unread):
                    yield at(imported, f"`{imported.name}`", f"`{path}` does not define that")
            elif _is_own(code, imported) and _names_nothing(code, imported):
                yield at(imported, f"`{imported.module}`", "there is no such module")


def _is_own(code: Codebase, imported: Import) -> bool:
    if code.snapshot.origin.folder and ".." in imported.module:
        return False  # it may lie outside the folder
    if not imported.file.is_python:
        return imported.module.startswith((".", "@/")) and posixpath.splitext(imported.module)[1] in ("", ".js", ".ts")
    package = code.facts.imported(imported.file, imported.module.partition(".")[0])
    is_at_the_top = package is not None and package.path.removeprefix("src/").partition("/")[2] == "__init__.py"
    return imported.module.startswith(".") or is_at_the_top


def _names_nothing(code: Codebase, imported: Import) -> bool:
    """No file or folder of any kind could be the one, and no build makes it."""
    parts = WORD.findall(imported.module.removesuffix(".js").removesuffix(".ts").lower())
    if not parts or any(fnmatchcase(imported.module, it) for it in names_of(__name__)["made_by_a_build"]):
        return False
    ignored = {word for path in code.paths(".gitignore") for word in WORD.findall(code.text(path).lower())}
    return parts[-1] not in code.view(_every_name) and ignored.isdisjoint(parts) and "*" not in imported.module


def _every_name(code: Codebase) -> set[str]:
    paths = [it.path for it in code.snapshot.files] + [it.path for it in code.snapshot.omitted]
    return set(WORD.findall(" ".join(paths).lower()))


def _unread(code: Codebase) -> set[str]:
    return {stem_of(it.path) for it in code.snapshot.files if it.path not in code.facts.files}
