"""Parts that do not fit together: an import, a call or a request with nothing at its other end."""

import posixpath
import re
from collections.abc import Iterator

from vetrepo.code.outline import Call, Module, Routine
from vetrepo.code.resolution import Project, resolve
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.effects import is_http
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.records.code import CodeFile, Import
from vetrepo.records.files import Role

_OPEN_ENDED = re.compile(r"import \*|__getattr__|globals\(\)|export \*|\.\.\.\w|module\.exports = require|sys\.modules")
_OWN_ADDRESS = re.compile(r"""[f]?["'`](?:\$?\{[\w.]+\}|https?://(?:localhost|127\.0\.0\.1)[:\d]*)?(/[\w/${}.()-]*)""")
_MADE_BY_A_BUILD = re.compile(r"dist|build|generated|version|pb2|node_modules|lib/")


def broken_import(code: Review) -> Iterator[Seen]:
    project = Project(code.snapshot.root.name, [file.path for file in code.snapshot.files])
    for file in code.inspection.index.files if code.is_whole and not code.contents.is_partial else ():
        if file.role not in (Role.PRODUCT, Role.TEST) or file.language not in ("python", "javascript", "typescript"):
            continue
        for each in (it for it in file.imports if not it.type_only):
            if (fault := _fault_of(code, project, file, each)) and not _is_optional(code, file.path, each):
                yield Seen(file.path, each.line, *fault)


def _fault_of(code: Review, project: Project, file: CodeFile, imported: Import) -> tuple[str, str] | None:
    """What cannot be imported, and why."""
    paths = resolve(project, file.path, file.language, Import(imported.module, imported.line))
    target = code.by_path.get(next(iter(paths), ""))
    if not target or target.is_page or _OPEN_ENDED.search(target.code):
        is_missing = _names_nothing(code, project, file, imported)
        return (f"`{imported.module}`", "there is no such module") if is_missing else None
    known = {*WORD.findall(target.code), "*", "default"}
    unknown = (name for name in imported.names if name not in known and not name.startswith("__"))
    lacking = [name for name in unknown if not _is_beside(code, target.path, name)]
    return (ticked(lacking), f"`{target.path}` does not define that") if lacking else None


def _is_optional(code: Review, path: str, imported: Import) -> bool:
    lines = code.snapshot.read_text(path).split("\n")[max(0, imported.line - 4) : imported.line]
    return any(re.match(r"\s*(?:try\b|except\b|if |with )", line) for line in lines)


def _is_beside(code: Review, path: str, name: str) -> bool:
    return path.endswith("__init__.py") and any(
        code.contents.find(f"{posixpath.dirname(path)}/{name}{end}") for end in ("", ".py", ".pyx", ".pyi")
    )


def _names_nothing(code: Review, project: Project, file: CodeFile, imported: Import) -> bool:
    """It means one of the project's own modules, and no file of any kind could be that one."""
    module, is_python = imported.module, file.language == "python"
    name = re.split(r"[./]", module.removesuffix(".js").rstrip("./"))[-1] if is_python else posixpath.basename(module)
    packages = (f"{root}{module.partition('.')[0]}/__init__.py" for root in ("", "src/"))
    is_own = module.startswith(".") or (is_python and any(map(code.snapshot.has, packages)))
    is_code = is_python or posixpath.splitext(name)[1] in ("", ".js", ".ts")
    if not (name.strip(".") and is_own and is_code) or _MADE_BY_A_BUILD.search(module):
        return False
    if resolve(project, file.path, file.language, imported):
        return False
    stem, tail = name.partition(".")[0].lower(), f"{module.strip('.').replace('.', '/')}.py"
    namesakes = (it.path for it in code.snapshot.files if stem in re.split(r"[/.]", it.path.lower()))
    if any(not (is_python and it.endswith(".py")) or f"/{stem}/" in it or it.endswith(tail) for it in namesakes):
        return False
    return not code.contents.excuse_for(name) and not code.contents.excuse_for(f"{name}.py")


def missing_function(code: Review) -> Iterator[Seen]:
    """`store.save()`, where `store` is one of the project's modules, and `self.save()` in a class with no parent."""
    for module in code.modules if code.is_self_contained else ():
        imported = {
            posixpath.basename(path).partition(".")[0]: code.by_path.get(path)
            for path in code.graph.get(module.path, ())
        }
        for call in module.calls:
            receiver = call.callee.removesuffix(f".{call.name}")
            if receiver in ("self", "this") and _class_lacks(code, call):
                yield at(module, call.start, call.callee, "its class")
            elif (
                (target := imported.get(receiver)) and receiver != call.callee and _module_lacks(target, receiver, call)
            ):
                yield at(module, call.start, call.callee, f"`{target.path}`")


def _class_lacks(code: Review, call: Call) -> bool:
    routine = call.module.routine_at(call.start)
    if not routine or not routine.owner or not code.is_whole or not call.module.is_python:
        return False
    name, text = call.module.field(routine.owner, "name"), call.module.code_of(routine.owner)
    stands_alone = re.match(r"class \w+:", text) and not re.search(r"Mixin|Base", name) and "attr" not in text
    return (
        bool(stands_alone)
        and f"def {call.name}(" not in text
        and not re.search(
            rf"def {call.name}\b|\b{call.name}\b[^(\n]*=|\b{call.name}:|class \w+\([^)]*\b{name}\b", code.everything
        )
    )


def _module_lacks(target: Module, receiver: str, call: Call) -> bool:
    module = call.module
    if re.search(rf"\b{re.escape(call.name)}\b", target.code) or _OPEN_ENDED.search(target.code):
        return False
    if module.is_python:
        beside = posixpath.dirname(target.path) in ("", posixpath.dirname(module.path))
        brought = rf"(?m)^{'' if beside else 'from .* '}.*import [^\n]*\b{receiver}\b"
        is_module = re.search(brought, module.code) and not re.search(rf"\b{receiver}\b", target.code)
        return bool(is_module) and not re.search(
            rf"\b{receiver}\b ?[=:]|(?:for|as) {receiver}\b|def \w+\([^)]*\b{receiver}\b", module.code
        )
    bound = re.search(rf"const {re.escape(receiver)} = require\(.\.[^)]*\);?$", module.code, re.MULTILINE)
    return (
        bool(bound and "module.exports = {" in target.code)
        and len(re.findall(rf"(?<![\w./]){re.escape(receiver)}\b(?![.'\"])", module.code)) == 1
    )


def wrong_arguments(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.is_whole else ():
        for call in module.calls if module.is_python else ():
            called = next(iter(code.find(module, call.callee)), None)
            if called and (misfit := _misfit(call, called)) and _surely_calls(code, call, called):
                yield at(module, call.start, call.callee, misfit)


def _surely_calls(code: Review, call: Call, routine: Routine) -> bool:
    """It is a plain function, the only thing of its name, and the caller names its module."""
    if routine.decorators or routine.node.parent != routine.module.root:
        return False
    stem, receiver = posixpath.basename(routine.module.path).removesuffix(".py"), call.callee.rpartition(".")[0]
    imports_it = re.search(rf"from [\w.]*\b{stem} import [^\n]*\b{call.name}\b(?! as)", call.module.code)
    if not (receiver == stem if receiver else routine.module is call.module or imports_it):
        return False
    return len(re.findall(rf"def {call.name}\(|\b{receiver or call.name} ?=[^=]", code.everything)) == 1


def _misfit(call: Call, routine: Routine) -> str:
    given, taken = call.arguments, routine.parameters
    listed = call.node.child_by_field_name("arguments")
    if any(each.startswith(("*", "/")) for each in (*given, *taken)) or not listed or listed.type != "argument_list":
        return ""
    names = [re.split(r"[:=]", each)[0].strip() for each in taken]
    keywords = [found[1] for each in given if (found := re.match(r"(\w+) ?=(?!=)", each))]
    if unknown := [name for name in keywords if name not in names]:
        return f"it has no parameter `{unknown[0]}`"
    filled = {*names[: len(given) - len(keywords)], *keywords}
    if lacking := [name for name, each in zip(names, taken, strict=True) if "=" not in each and name not in filled]:
        return f"`{lacking[0]}` is not given"
    return f"it takes {len(taken)} and is given {len(given)}" if len(given) > len(taken) else ""


def missing_endpoint(code: Review) -> Iterator[Seen]:
    for call in code.calls("fetch", "get", "post", "put", "patch", "delete") if code.knows_every_route else ():
        address = _OWN_ADDRESS.match(call.first) if is_http(call) else None
        is_outside = address and "{" in call.first[:4] and call.module in code.back_end
        if address and not is_outside and "." not in address[1].rpartition("/")[2] and not is_routed(code, address[1]):
            yield at(call.module, call.start, address[1])


def is_routed(code: Review, path: str) -> bool:
    """Prefixes are not followed, so a path counts as served if each of its fixed parts is in some route or mount."""
    parts = [part for part in path.split("/") if re.fullmatch(r"[a-zA-Z][a-zA-Z_-]+", part) and part != "api"]
    served = set(re.findall(r"[\w-]+", code.routed_text))
    open_ended = [route.path for route in code.routes if re.search(r"[<:{*\[]", route.path)]
    last_is_a_value = len(parts) > 1 and any(re.search(rf"/{parts[-2]}/[<:{{\[][^/]*/?$", each) for each in open_ended)
    return served.issuperset(parts[:-1] if last_is_a_value else parts) or any(
        part in ("docs", "redoc", "static") for part in parts
    )
