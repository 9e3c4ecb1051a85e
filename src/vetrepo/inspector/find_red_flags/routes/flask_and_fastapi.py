"""Flask and FastAPI: decorated functions and resource classes, and the hooks and dependencies that cover many."""

import ast
import re
from collections.abc import Iterator, Mapping

from vetrepo.inspector.find_red_flags.routes.python_views import Function, Module, keyword, modules_holding, strings_in
from vetrepo.inspector.find_red_flags.routes.route import (
    CHANGING_METHODS,
    Route,
    acts_like_a_guard,
    is_loaded,
    named_like_a_guard,
)

_WORTH_PARSING = re.compile(
    r"@\w{1,60}\.|Resource\)|MethodView\)|APIRoute|Blueprint\)|[mM]iddleware|dependencies ?=|before_|decorators ?="
)
_HOOK = re.compile(r"before_(?:app_)?request|middleware")
_DEPENDENCY = re.compile(
    r"\b(?:Depends|Security)\(\s{0,40}([\w.]{0,80})|:\s?(\w{0,60}(?:Dep|Deps|Dependency|dependency))\b"
)
_PLUMBING = re.compile(r"db|database|session|conn|repo|settings|^$", re.IGNORECASE)
_PREFIX = re.compile(r"""\b(?:url_)?prefix ?= ?["']([^"'\n]{1,100})""")
_ALIAS = re.compile(r"^(\w{1,60}) ?= ?Annotated\[[^\n]{0,200}?(?:Depends|Security)\(([\w.]{0,80})", re.MULTILINE)


def read_routes(code: Mapping[str, str]) -> Iterator[Route]:
    modules = list(modules_holding(_WORTH_PARSING, code))
    aliases = {name for text in code.values() for name, source in _ALIAS.findall(text) if not _PLUMBING.search(source)}
    leaves = {path for path, text in code.items() if "include_router" not in text}
    scopes = {scope for module in modules for scope in _guarded_scopes(module, leaves)}
    for module in (each for each in modules if is_loaded(each.path, code)):
        covered = "" in scopes or module.path in scopes
        prefixes = _PREFIX.findall(code[module.path])
        prefix = prefixes[0].rstrip("/") if len(prefixes) == 1 else ""
        for node in ast.walk(module.tree):
            if isinstance(node, Function):
                yield from _decorated(module, node, prefix, covered or _depends_on_caller(module, node, aliases))
            elif isinstance(node, ast.ClassDef):
                yield from _resource(module, node, covered)


def _decorated(module: Module, function: Function, prefix: str, covered: bool) -> Iterator[Route]:
    for call in function.decorator_list:
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.args):
            continue
        listed = keyword(call, "methods")
        methods = [method.upper() for method in (strings_in(listed) if listed else [call.func.attr])]
        if method := next(filter(methods.__contains__, reversed(CHANGING_METHODS)), None):
            in_a_class = any(argument.arg == "self" for argument in function.args.args)  # which may bring a guard
            guarded = (
                covered or in_a_class or module.may_be_guarded(function) or keyword(call, "dependencies") is not None
            )
            path = prefix + "".join(strings_in(call.args[0])[:1])
            yield Route(method, path, module.path, call.lineno, guarded, module.code_of(function), function.name)


def _resource(module: Module, view: ast.ClassDef, covered: bool) -> Iterator[Route]:
    if [module.text_of(base).rpartition(".")[2] for base in view.bases] not in (["Resource"], ["MethodView"]):
        return
    covered = covered or module.may_be_guarded(view) or "decorators" in module.code_of(view)
    for method in view.body:
        if isinstance(method, Function) and method.name.upper() in CHANGING_METHODS:
            guarded = covered or module.may_be_guarded(method)
            yield Route(method.name.upper(), view.name, module.path, method.lineno, guarded, module.code_of(method))


def _depends_on_caller(module: Module, function: Function, aliases: set[str]) -> bool:
    """Any dependency but a database's or the settings' may check the caller."""
    signature = "\n".join(module.lines[function.lineno - 1 : max(function.lineno, function.body[0].lineno - 1)])
    needs = [one or other for one, other in _DEPENDENCY.findall(signature)]
    by_alias = not aliases.isdisjoint(re.findall(r"\w+", signature))
    return by_alias or any(named_like_a_guard(need) or not _PLUMBING.search(need) for need in needs)


def _guarded_scopes(module: Module, leaves: set[str]) -> Iterator[str]:
    """The files whose routes something in this module guards. An empty path stands for the whole app.

    A guard on a router is pinned to that router's file only if it is among the `leaves`, which mount no others.
    """
    for node in ast.walk(module.tree):
        if isinstance(node, Function) and any(_HOOK.search(module.text_of(each)) for each in node.decorator_list):
            decorated = len(node.decorator_list) > 1
            if decorated or named_like_a_guard(node.name) or acts_like_a_guard(module.code_of(node)):
                yield ""
        elif isinstance(node, ast.ClassDef) and _guards_all_that_use_it(module, node):
            yield ""
        elif isinstance(node, ast.Call):
            yield from _scope_of_call(module, node, leaves)


def _guards_all_that_use_it(module: Module, definition: ast.ClassDef) -> bool:
    is_a_router = any(re.search("APIRoute|Blueprint|Flask|FastAPI", module.text_of(base)) for base in definition.bases)
    code = module.code_of(definition)
    return named_like_a_guard(code) if is_a_router else "Middleware" in definition.name and acts_like_a_guard(code)


def _scope_of_call(module: Module, call: ast.Call, leaves: set[str]) -> Iterator[str]:
    callee = call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")
    first = module.text_of(call.args[0]) if call.args else ""
    if callee == "add_middleware":
        yield from [""] * named_like_a_guard(first)
    elif (_HOOK.fullmatch(callee) and not first.startswith(("'", '"'))) or keyword(call, "decorators"):
        yield ""
    elif keyword(call, "dependencies") and callee == "APIRouter":
        yield "" if any("include_router" in line for line in module.lines) else module.path
    elif keyword(call, "dependencies") and callee in ("FastAPI", "include_router"):
        ending = f"/{first.partition('.')[0]}.py"
        yield from [path for path in leaves if f"/{path}".endswith(ending)] or [""]
