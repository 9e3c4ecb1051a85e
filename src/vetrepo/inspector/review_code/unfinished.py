"""Work that was begun and not finished: what nothing reaches, stubs, notes, and code with no tests."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine, statements_of
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.reachability import FOUND_BY_NAME, stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.text import one_line

_NOTE = re.compile(r"\b(?:TODO|FIXME|HACK|XXX|BUG|WIP)\b")
_ADMISSION = re.compile(
    r"(?i)\bnot (?:yet )?(?:implemented|wired|hooked up|finished|ported|migrated)\b|\bplaceholder\b|\bstub(?:bed)?\b"
    r"|\bcoming soon\b|\bunfinished\b|\bfor now\b|\bnever (?:finished|got)\b|\btemporar(?:y|ily) (?:hack|fix|disabled|until)"
)
_GIVES_UP = re.compile(r"(?i)NotImplemented(?:Error|Exception)|not (?:yet )?implemented|\b501\b|coming soon|[\"']todo\b")
_DOES_NOTHING = re.compile(r"pass|\.\.\.|return(?: (?:None|null|undefined|[Tt]rue|[Ff]alse|\[\]|\{\}|0(?:\.0)?|\"\"|''|\w+))?;?")
_ONLY_SAYS_SO = re.compile(r"(?:print|console\.\w+|log(?:ger|ging)?\.\w+|click\.echo)\(")
_ABSTRACT = re.compile(r"abstract|overload|Protocol|ABC|Interface|\bBase|Mixin")
_SWITCHED_OFF = re.compile(
    r"(?:#|//) ?((?:app|router|api|server|parser|cli|\w+_router)\.(?:use|register_blueprint|include_router|add_\w+|get|post)\(.*"
    r"|@(?:\w+\.)*\w*(?:login|auth|route|limit|require)\w*.*|from \.[\w.]* import \w.*|(?:const|import) .*['\"]\./[\w/.-]+['\"]\)?;?)"
)
_SKIPPED = re.compile(
    r"^[ \t]*(?:@(?:pytest\.mark|unittest)\.skip\b|pytestmark = pytest\.mark\.skip\b|(?:it|test|describe)\.(?:skip|todo)\(|x(?:it|describe)\()"
    r"(?:[^\n\"'`]{0,12}[\"'`]([^\n\"'`]+))?",
    re.MULTILINE,
)
_CALLED_BY_OTHERS = re.compile(r"__|main$|handler$|lambda_handler$|constructor$|default$|exports$|to(?:JSON|String)$|on[A-Z_]")
_FEWEST_LINES = 10  # of a module that is worth a test


def unreached_module(code: Review) -> Iterator[Seen]:
    for module in sorted(code.reachability.unreached, key=lambda module: -len(module.code)):
        if module.path.endswith("__init__.py") and not module.routines:
            continue
        names = [route.label for route in code.routes if route.module is module] or public_names(module)
        tested = "only tests import it" if _is_tested(code, module) else "nothing that runs imports it"
        holds = f", and it holds {ticked(names)}" if names else ""
        yield Seen(module.path, 1, module.path, tested + holds)


def unmounted_routes(code: Review) -> Iterator[Seen]:
    dead = set(code.reachability.unreached)
    mounts = [call.code for call in code.calls("register_blueprint", "include_router", "mount")]
    if any(re.search(r"\(\s*(?:bp|blueprint|router|r|module\.\w+|getattr\(.*)\s*[,)]", each) for each in mounts):
        return  # in a loop, or under a name that says nothing
    for module in code.modules:
        for name, value in module.variables.items() if module not in dead else ():
            routes = [route for route in code.routes if route.module is module and route.router == name]
            stem, is_router = stem_of(module.path), re.match(r"(?:Blueprint|APIRouter)\(", module.code_of(value))
            if routes and is_router and not any(stem in each or re.search(rf"\(\s*{name}\b", each) for each in mounts):
                if not re.search(rf"\b{name} as \w|\.{name}\b", code.everything):
                    yield at(module, value.start_byte, name, ticked(route.label for route in routes))


def unused_function(code: Review) -> Iterator[Seen]:
    dead, is_program = set(code.reachability.unreached), code.reachability.is_program
    for module in code.modules if code.is_whole else ():
        if module in dead or module.is_page or re.search(r"(?:^|/)(?:pages|app|static|public|migrations|components/ui)/.*[jt]sx?$", module.path):
            continue
        unused = [
            (start, name)
            for start, name, label in _definitions(module)
            if _is_unused(code, module, name)
            and (is_program or (name.startswith("_") and name not in code.test_words))
            for name in [label]
        ]
        if unused:
            yield at(module, unused[0][0], ticked((name for _, name in unused), 6), module.path)


def _definitions(module: Module) -> Iterator[tuple[int, str, str]]:
    """Those that no framework can be calling: with no decorator, and in no class that extends another."""
    for routine in module.routines:
        extends = routine.owner and re.match(r"[^:{]*(?:\(\w|extends|implements)", module.code_of(routine.owner)[:200])
        is_property = routine.node.parent and routine.node.parent.type in ("pair", "object", "arguments", "assignment_expression", "return_statement", "new_expression", "parenthesized_expression")
        is_property = is_property and not module.field(routine.node.parent, "left").startswith(("exports.", "module.exports."))
        is_exported = module.code[: routine.start].endswith("export default ")
        if routine.name and not (routine.decorators or extends or is_property or is_exported or _CALLED_BY_OTHERS.match(routine.name)):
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


def stub(code: Review) -> Iterator[Seen]:
    for routine, how in code_stubs(code):
        request = code.request_of(routine)
        route = f", which serves `{request}`," if routine.name and request != routine.label else ""
        yield at(routine.module, routine.start, f"`{code.name_of(routine)}`{route}", how)


def code_stubs(code: Review) -> Iterator[tuple[Routine, str]]:
    defined = Counter(routine.name for routine in code.routines if routine.owner)
    for routine in code.routines:
        if len(routine.code) < 600 and (how := _how_it_stubs(routine)):
            if not (admits := _NOTE.search(_text_of(routine))) and not code.is_self_contained:
                continue
            heading = routine.module.code_of(routine.owner)[:120].partition("\n")[0] + " ".join(routine.decorators)
            subclassed = routine.owner and re.search(rf"(?:\(|extends )(?:\w+\.)*{routine.module.field(routine.owner, 'name')}\b(?!\()", code.everything)
            inherits = routine.owner and defined[routine.name] > 1 and subclassed
            if not (_ABSTRACT.search(heading.partition(":")[0]) and not admits and "(Base" not in heading) and not inherits:
                yield routine, how


def _how_it_stubs(routine: Routine) -> str:
    module = routine.module
    if routine.body.type not in ("block", "statement_block") or routine.name.startswith("__") or routine.name == "constructor":
        return ""
    steps = [module.code_of(each).strip() for each in statements_of(routine.body)]
    text = _text_of(routine)
    admits = _NOTE.search(text) or _ADMISSION.search(text)
    if len(steps) <= 2 and any(_GIVES_UP.search(step) and not re.match(r"if|try|for|switch", step) for step in steps):
        return "" if re.search(r"(?i)subclass|overrid|support", text) else "it only reports that it is not implemented"
    if admits and all(_DOES_NOTHING.fullmatch(step) or _ONLY_SAYS_SO.match(step) for step in steps):
        return "it does none of its work"
    if admits and len(steps) == 1 and re.fullmatch(r"(?:return )?(?:(?:jsonify|res\.json)\()?[\[{\"'\d][^()]*\)?;?", steps[0]):
        return "it returns a fixed value"
    is_plain = module.is_python and not routine.owner and not routine.decorators and routine.node.parent == module.root
    return "its body is empty" if is_plain and steps in (["pass"], []) else ""


def _text_of(routine: Routine) -> str:
    return routine.module.text[routine.start : routine.end]


def unfinished_note(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for node in module.nodes("comment") + module.nodes("docstring")[:1]:
            text = module.text_of(node)
            if match := _NOTE.search(text) or (node.type == "comment" and _ADMISSION.search(text)) or None:
                start = text.rfind("\n", 0, match.start()) + 1
                words = text[start:].partition("\n")[0]
                following = node.next_named_sibling
                if following and following.type == "comment" and following.start_point[0] == node.end_point[0] + 1:
                    more = module.text_of(following).lstrip("#/ ")
                    words += f" {more}" if more[:1].islower() else ""
                if len(WORD.findall(words)) > 2 and (_NOTE.search(words) or not re.search("(?i)placeholder|stub", words)):
                    yield at(module, node.start_byte + match.start(), one_line(words.strip("#/*\"' \t"), 160))
    for path, text in code.others.items() if code.is_self_contained else ():
        for match in re.finditer(r"(?:#|//|--) ?((?:TODO|FIXME|HACK)\b.{12,})", text) if path not in code.by_path else ():
            yield Seen(path, text.count("\n", 0, match.start()) + 1, one_line(match[1], 160))


def commented_out_wiring(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.reachability.is_program else ():
        for node in module.nodes("comment"):
            if (match := _SWITCHED_OFF.match(module.text_of(node))) and match[1].strip() not in module.code:
                yield at(module, node.start_byte, one_line(match[1], 100))


def untested_module(code: Review) -> Iterator[Seen]:
    """Where tests drive the program from outside, what they reach cannot be told by reading."""
    if not code.is_whole or not any(file.test_cases for file in code.inspection.index.files):
        return
    from_outside = re.compile(r"[cC]lient|supertest|CliRunner|subprocess|child_process|playwright|cypress|main\(|fetch\(|render\(")
    reached = {module.path for module in code.modules if _is_tested(code, module)}
    driven = any(map(from_outside.search, code.tests.values()))
    languages = {file.language == "python" for file in code.inspection.index.files if file.test_cases}
    edge = list(reached)
    while edge and (driven or code.is_packaged):
        new = set(code.graph.get(edge.pop(), ())) - reached
        reached |= new
        edge += new
    untested = [
        module.path
        for module in code.modules
        if module.path not in reached
        and module.routines
        and not module.is_page
        and not FOUND_BY_NAME.search(module.path)
        and "seed" not in module.path
        and module.is_python in languages
        and (module in code.back_end or not driven)
        and code.product[module.path].nloc >= _FEWEST_LINES
        and not any(route.module is module and driven for route in code.routes)
        and not (driven and module.path in code.reachability.starts)
    ]
    if untested and reached:
        untested.sort(key=lambda path: -code.product[path].nloc)
        yield Seen(untested[0], 1, ticked(untested, 7))


def _is_tested(code: Review, module: Module) -> bool:
    stem = stem_of(module.path)
    if any(stem in re.split(r"[/.]|^test_|_test", posixpath.basename(path)) for path in code.tests):
        return True
    return stem in code.imported_by_tests or any(name in code.imported_by_tests for name in public_names(module))


def skipped_test(code: Review) -> Iterator[Seen]:
    for path, text in code.tests.items() if code.is_whole else ():
        if skips := list(_SKIPPED.finditer(text)):
            why = f" (“{one_line(skips[0][1], 100)}”)" if skips[0][1] else ""
            yield Seen(path, text.count("\n", 0, skips[0].start()) + 1, path, why)


def read_only_resource(code: Review) -> Iterator[Seen]:
    """An API whose every resource can be made and listed, and none changed."""
    routes = code.routes
    changes = any(route.method in ("PUT", "PATCH", "DELETE", "ANY") or route.path.count("/") > 2 for route in routes if route.method != "GET")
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
