import posixpath
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.unfinished._fit import lacks_name
from vetrepo.checks.unfinished._reach import WORD, Reach, is_self_contained, stem_of
from vetrepo.code.facts import Binding, Function, If, Import, Try
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    if not is_self_contained(code):
        return
    for file in code.view(Reach).live:
        for imported in (it for it in file.all(Import) if not (it.around(Try) or it.around(If))):
            if code.facts.imported(file, imported.module):
                is_dropped = code.view(Screens).shows(imported) and imported.name not in file.names  # by a bundler
                if (
                    not is_dropped
                    and (path := lacks_name(imported))
                    and stem_of(imported.name) not in code.view(_unread)
                ):
                    severity = Severity.LOW if _is_only_a_type(imported) else None
                    yield at(imported, f"`{imported.name}`", f"`{path}` does not define that", severity)
            elif _is_own(code, imported) and _names_nothing(code, imported):
                yield at(imported, f"`{imported.module}`", "there is no such module")
            elif twin := _in_other_letters(code, imported):
                yield at(imported, f"`{imported.module}`", f"the file is `{twin}`, and on Linux capitals matter")


def _is_only_a_type(imported: Import) -> bool:
    """TypeScript erases it, so nothing fails at run time."""
    file = imported.file
    declared = [it.annotation for it in file.nodes if isinstance(it, Binding | Function) and it.annotation]
    uses = file.names.get(imported.name, ())
    return not file.is_python and bool(uses) and all(any(it.holds(use) for it in declared) for use in uses)


def _in_other_letters(code: Codebase, imported: Import) -> str:
    module = imported.module.lstrip(".").replace(".", "/") if imported.file.is_python else imported.module
    tail = "/" + "/".join([it for it in module.split("/") if it not in (".", "..", "@")])
    if not (imported.module.startswith((".", "@/")) or (imported.file.is_python and tail.count("/") > 1)):
        return ""
    alike = [
        it
        for it in code.view(_by_lower_name).get(tail.rpartition("/")[2].lower(), ())
        if it[0].lower().endswith(tail.lower())
    ]
    return alike[0][1] if alike and not any(stem.endswith(tail) for stem, _ in alike) else ""


def _by_lower_name(code: Codebase) -> dict[str, list[tuple[str, str]]]:
    """Each file's path without its ending, and with it."""
    found = defaultdict(list)
    for file in code.snapshot.files:
        stem = posixpath.splitext(f"/{file.path}")[0].removesuffix("/index").removesuffix("/__init__")
        found[stem.rpartition("/")[2].lower()].append((stem, file.path))
    return found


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
