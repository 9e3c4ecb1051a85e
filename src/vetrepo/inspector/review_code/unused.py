"""Code that nothing reaches, and code that no test reaches."""

import posixpath
import re
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.inspector.review_code.reachability import FOUND_BY_NAME, stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked
from vetrepo.text import one_line

_IMPORTS_THE_ROOT = re.compile(r"""(?:require\(|from )['"]\.\.?(?:/\.\.)*/?['"]""")
_SKIPPED = re.compile(
    r"^[ \t]*(?:@(?:pytest\.mark|unittest)\.skip\b|pytestmark = pytest\.mark\.skip\b|(?:it|test"
    r"|describe)\.(?:skip|todo)\((?!\w|!)|x(?:it|describe)\()"
    r"(?:[^\n\"'`]{0,12}[\"'`]([^\n\"'`]+))?",
    re.MULTILINE,
)
_CALLED_BY_OTHERS = re.compile(
    r"__|on[A-Z_]|(?:main|handler|lambda_handler|constructor|default|exports|toJSON|toString|configure)$"
    r"|(?:create|make)_app(?:lication)?$|app_factory$|includeme$"  # the factories that a server looks for by name
)
_TAKE_A_VALUE = frozenset(
    "pair object arguments assignment_expression return_statement new_expression parenthesized_expression".split()
)
_FEWEST_LINES = 10  # of a module that is worth a test
_CALLED_FROM_A_PAGE = re.compile(r"(?:^|/)(?:pages|app|static|public|migrations|components/ui)/.*[jt]sx?$")
_DRIVES_FROM_OUTSIDE = re.compile(
    r"[cC]lient|supertest|CliRunner|subprocess|child_process|playwright|cypress|main\(|fetch\(|render\("
    r"|testapp|url_for|\.inject\(|\.(?:get|post)\(\s*f?[\"'`]/"
)


def unreached_module(code: Review) -> Iterator[Seen]:
    unreached = code.reachability.unreached if code.is_self_contained else []
    for module in sorted(unreached, key=lambda module: -len(module.code)):
        if module.path.endswith("__init__.py") and not module.routines:
            continue
        names = [route.label for route in code.routes if route.module is module] or public_names(module)
        tested = "only tests import it" if _is_tested(code, module) else "nothing that runs imports it"
        holds = f", and it holds {ticked(names)}" if names else ""
        yield Seen(module.path, 1, module.path, tested + holds)


def unmounted_routes(code: Review) -> Iterator[Seen]:
    mounts = [call.code for call in code.calls("register_blueprint", "include_router", "mount")]
    if any(re.search(r"\(\s*(?:bp|blueprint|router|r|module\.\w+|getattr\(.*)\s*[,)]", each) for each in mounts):
        return  # in a loop, or under a name that says nothing
    for module in code.modules:
        for name, value in module.variables.items() if module not in code.dead else ():
            routes = [route for route in code.routes if route.module is module and route.router == name]
            stem, is_router = stem_of(module.path), re.match(r"(?:Blueprint|APIRouter)\(", module.code_of(value))
            if not (routes and is_router):
                continue
            is_mounted = any(stem in each or re.search(rf"\(\s*{name}\b", each) for each in mounts)
            if not is_mounted and not re.search(rf"\b{name} as \w|\.{name}\b", code.everything):
                yield at(module, value.start_byte, name, ticked(route.label for route in routes))


def unused_function(code: Review) -> Iterator[Seen]:
    """A library's public names are for its users."""
    for module in code.modules if code.is_whole else ():
        if module in code.dead or module.is_page or _CALLED_FROM_A_PAGE.search(module.path):
            continue
        unused = {
            start: label
            for start, name, label in _definitions(module)
            if _is_unused(code, module, name)
            and (code.reachability.is_program or (name.startswith("_") and name not in code.test_words))
        }
        if unused:
            yield at(module, next(iter(unused)), ticked(unused.values(), 6), module.path)


def _definitions(module: Module) -> Iterator[tuple[int, str, str]]:
    """Those that no framework can be calling: with no decorator, and in no class that extends another."""
    for routine in module.routines:
        holder = routine.node.parent
        is_a_value = (
            holder is not None and holder.type in _TAKE_A_VALUE and "exports." not in module.field(holder, "left")
        )
        is_default = module.code.endswith("export default ", 0, routine.start)
        is_mixed_in = routine.label.partition(".")[0].endswith("Mixin")
        is_hooked = routine.decorators or routine.may_override or is_mixed_in or _CALLED_BY_OTHERS.match(routine.name)
        if routine.name and not (is_a_value or is_default or is_hooked):
            yield routine.start, routine.name, routine.label
    for node in module.nodes("class"):
        if node.parent == module.root and not re.match(r"[^:{]*(?:\(\w|extends)", module.code_of(node)[:200]):
            yield node.start_byte, module.field(node, "name"), module.field(node, "name")


def _is_unused(code: Review, module: Module, name: str) -> bool:
    """Importing it, or listing it among a module's exports, is no use of it."""
    if code.mentions[name] != 1 + code.listings[name]:
        return False
    is_indexed = not module.is_python and f"{stem_of(module.path)}[" in code.everything
    return not (is_indexed or "getattr(" in module.code or "globals()" in module.code)


def untested_module(code: Review) -> Iterator[Seen]:
    """Where tests drive the program from outside, what they reach cannot be told by reading."""
    languages = {file.language == "python" for file in code.inspection.index.files if file.test_cases}
    reached = {module.path for module in code.modules if _is_tested(code, module)}
    if not (code.is_whole and code.is_self_contained and reached):
        return
    is_driven = any(map(_DRIVES_FROM_OUTSIDE.search, code.tests.values()))
    if is_driven or code.is_packaged:
        reached = _with_their_imports(code, reached)
    if is_driven:
        reached |= {*code.reachability.starts, *(route.module.path for route in code.routes)}
        reached |= {module.path for module in code.modules if "middleware" in module.path.lower()}
    if loaders := tuple(posixpath.dirname(path) + "/" for path in code.product if _is_a_tested_index(code, path)):
        reached |= {path for path in code.product if path.startswith(loaders)}
    modules = (it for it in (code.back_end if is_driven else code.modules) if it.is_python in languages)
    if untested := [it.path for it in modules if it.path not in reached and _is_worth_a_test(code, it)]:
        untested.sort(key=lambda path: -code.product[path].nloc)
        yield Seen(untested[0], 1, ticked(untested, 7))


def _is_a_tested_index(code: Review, path: str) -> bool:
    """Such as Sequelize's `models/index.js`, which loads each of its neighbours."""
    loads_its_folder = "/index." in path and "readdirSync(__dirname" in code.texts.get(path, "")
    return loads_its_folder and posixpath.basename(posixpath.dirname(path)) in code.test_words


def _with_their_imports(code: Review, paths: set[str]) -> set[str]:
    found, edge = set(paths), list(paths)
    while edge:
        new = set(code.graph.get(edge.pop(), ())) - found
        found |= new
        edge += new
    return found


def _is_worth_a_test(code: Review, module: Module) -> bool:
    is_a_chore = FOUND_BY_NAME.search(module.path) or re.search("seed|migration", module.path)
    has_logic = bool(module.routines) and code.product[module.path].nloc >= _FEWEST_LINES
    return has_logic and not module.is_page and not is_a_chore


def _is_tested(code: Review, module: Module) -> bool:
    stem = stem_of(module.path)
    if any(stem in re.split(r"[/.]|^test_|_test", posixpath.basename(path)) for path in code.tests):
        return True
    if "/" not in module.path and stem == "index" and any(map(_IMPORTS_THE_ROOT.search, code.tests.values())):
        return True
    return stem in code.imported_by_tests or any(name in code.imported_by_tests for name in public_names(module))


def skipped_test(code: Review) -> Iterator[Seen]:
    for path, text in code.tests.items() if code.is_whole else ():
        if skips := list(_SKIPPED.finditer(text)):
            why = f" (“{one_line(skips[0][1], 100)}”)" if skips[0][1] else ""
            yield in_text(path, text, skips[0].start(), path, why)


def read_only_resource(code: Review) -> Iterator[Seen]:
    """An API whose every resource can be made and listed, and none changed."""
    routes = code.routes
    changes = any(
        route.method in ("PUT", "PATCH", "DELETE", "ANY") or route.path.count("/") > 2
        for route in routes
        if route.method != "GET"
    )
    if changes or not code.lacks(r"delete|remove|update |cancel|edit"):
        return
    listed = {route.path for route in routes if route.method == "GET"}
    for route in routes:
        if route.method == "POST" and route.path in listed and route.path.endswith("s"):
            yield at(route.module, route.position, route.path)


def public_names(module: Module) -> list[str]:
    classes = [module.field(node, "name") for node in module.nodes("class")]
    outer = [it.name for it in module.routines if it.name and not it.owner and module.routine_at(it.start - 1) is None]
    return [name for name in (*classes, *outer) if not name.startswith("_")]
