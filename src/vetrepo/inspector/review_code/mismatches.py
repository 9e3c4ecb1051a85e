"""Parts that do not fit together: an import, a call, a request or a query with nothing at its other end."""

import posixpath
import re
from collections.abc import Iterator

from vetrepo.code.outline import Call, Module, Routine, is_guarded
from vetrepo.code.resolution import Project, resolve
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.effects import SQL, is_http
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.records.code import Import
from vetrepo.records.files import Role

_OPEN_ENDED = re.compile(r"import \*|__getattr__|globals\(\)|export \*|\.\.\.\w|module\.exports = require|sys\.modules")
_TABLE = re.compile(r"(?i:CREATE TABLE (?:IF NOT EXISTS )?)[\"`]?(\w+)")
_OWN_ADDRESS = re.compile(r"""[f]?["'`](?:\$?\{[\w.]+\}|https?://(?:localhost|127\.0\.0\.1)[:\d]*)?(/[\w/${}.()-]*)""")


def broken_import(code: Review) -> Iterator[Seen]:
    paths = [file.path for file in code.snapshot.files]
    project = Project(code.snapshot.root.name, paths)
    for file in code.inspection.index.files if code.is_whole and not code.contents.is_partial else ():
        if file.role not in (Role.PRODUCT, Role.TEST) or file.language not in ("python", "javascript", "typescript"):
            continue
        for each in file.imports:
            if each.type_only:
                continue
            whole = Import(each.module, each.line)
            target = code.by_path.get(next(iter(resolve(project, file.path, file.language, whole)), ""))
            if target and not _OPEN_ENDED.search(target.code) and not target.is_page:
                known = set(WORD.findall(target.code)) | {"*", "default"}
                lacking = [
                    name
                    for name in each.names
                    if name not in known and not name.startswith("__") and not _is_beside(code, target.path, name)
                ]
                if lacking and not _is_optional(code, file.path, each):
                    yield Seen(file.path, each.line, ticked(lacking), f"`{target.path}` does not define that")
            elif _names_nothing(code, project, file.path, file.language, each) and not _is_optional(
                code, file.path, each
            ):
                yield Seen(file.path, each.line, f"`{each.module}`", "there is no such module")


def _is_optional(code: Review, path: str, imported: Import) -> bool:
    lines = code.snapshot.read_text(path).split("\n")[max(0, imported.line - 4) : imported.line]
    return any(re.match(r"\s*(?:try\b|except\b|if |with )", line) for line in lines)


def _is_beside(code: Review, path: str, name: str) -> bool:
    return path.endswith("__init__.py") and any(
        code.contents.find(f"{posixpath.dirname(path)}/{name}{end}") for end in ("", ".py", ".pyx", ".pyi")
    )


def _names_nothing(code: Review, project: Project, path: str, language: str, imported: Import) -> bool:
    name = (
        re.split(r"[./]", imported.module.removesuffix(".js").rstrip("./"))[-1]
        if language == "python"
        else posixpath.basename(imported.module)
    )
    if (
        not name.strip(".")
        or resolve(project, path, language, imported)
        or re.search(r"dist|build|generated|version|pb2|node_modules|lib/", imported.module)
    ):
        return False
    top = imported.module.partition(".")[0]
    is_own = imported.module.startswith(".") or (
        language == "python" and any(code.snapshot.has(f"{root}{top}/__init__.py") for root in ("", "src/"))
    )
    if not is_own:
        return False
    stem = name.partition(".")[0].lower()
    exists = any(
        stem in re.split(r"[/.]", file.path.lower())
        for file in code.snapshot.files
        if language != "python"
        or not file.path.endswith(".py")
        or f"/{stem}/" in file.path
        or file.path.endswith(f"{imported.module.strip('.').replace('.', '/')}.py")
    )
    is_code = language == "python" or posixpath.splitext(name)[1] in ("", ".js", ".ts")
    return is_code and not exists and not code.contents.excuse_for(name) and not code.contents.excuse_for(f"{name}.py")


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
    for module in code.modules:
        for call in module.calls if module.is_python and code.is_whole else ():
            stem = call.callee.rpartition(".")[0]
            found = code.find(module, call.callee)
            if not found or found[0].owner or found[0].decorators or found[0].node.parent != found[0].module.root:
                continue
            is_named = found[0].module.path.endswith(f"/{stem}.py") or found[0].module.path == f"{stem}.py"
            is_imported = found[0].module is module or re.search(
                rf"from [\w.]*\b{posixpath.basename(found[0].module.path)[:-3]} import [^\n]*\b{call.name}\b(?! as)",
                module.code,
            )
            is_only = (
                len(re.findall(rf"def {call.name}\(|\b{stem or call.name} ?=[^=]", code.everything)) == 1
                if (is_named if stem else is_imported) and _misfit(call, found[0])
                else False
            )
            if is_only:
                yield at(module, call.start, call.callee, _misfit(call, found[0]))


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


def unused_table(code: Review) -> Iterator[Seen]:
    if any(file.language in ("go", "java", "rust", "csharp", "php", "ruby") for file in code.product.values()):
        return  # their queries are often generated
    if (
        not code.is_whole
        or not SQL.search(code.everything)
        or not code.lacks(r"sqlalchemy|sequelize|prisma|knex|django")
    ):
        return
    texts = {module.path: module.code for module in code.modules} | code.others
    for path, text in texts.items():
        for table in _TABLE.finditer(text) if "create" in text.lower() else ():
            used = {
                verb.upper()
                for verb in re.findall(rf"(?i)\b(FROM|JOIN|INTO|UPDATE) [\"`]?(?:{table[1]}\b|\$?\{{)", code.everything)
            }
            if not used or (used == {"INTO"} and code.reachability.is_program):
                yield Seen(
                    path,
                    text.count("\n", 0, table.start()) + 1,
                    table[1],
                    "written and never read" if used else "never read or written",
                )


def uncommitted_write(code: Review) -> Iterator[Seen]:
    if not {"sqlite3", "psycopg2"} & code.packages.keys() or not code.lacks(r"autocommit|isolation_level"):
        return
    for call in code.calls("execute", "executemany"):
        routine = call.module.routine_at(call.start)
        if routine and call.module.is_python and re.match(r"\W*f?\W*(?:INSERT|UPDATE|DELETE) ", call.first):
            opens = re.search(r"^[ \t]*(\w+) = [\w.]*(?:connect|get_db|get_conn)\w*\(", routine.code, re.MULTILINE)
            is_outermost = routine in code.handlers or (opens and f"{opens[1]}.close()" in routine.code)
            if (
                opens
                and is_outermost
                and not re.search(r"commit|\bwith ", code.code_reached(routine))
                and code.lacks(r"(?:teardown|after_request)[\s\S]{0,300}commit")
            ):
                yield at(call.module, call.start)


def unguarded_parse(code: Review) -> Iterator[Seen]:
    """Of a file or of a client's message, in a program that catches nothing on the way there."""
    for call in code.calls("load", "loads", "parse") if code.reachability.is_program else ():
        routine = call.module.routine_at(call.start)
        if call.callee not in ("json.load", "json.loads", "JSON.parse") or is_guarded(call.node) or not routine:
            continue
        is_outside = call.callee == "json.load" or re.search(
            r"readFile|read_text|\.read\(|^(?:line|body|message|msg|raw|stdout)\b", call.first
        )
        if is_outside and not any(is_guarded(caller.node) for caller in code.calls(routine.name)):
            yield at(call.module, call.start, call.callee)
