import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, is_self_contained, strings_in
from vetrepo.code.facts import Array, Call, Class, Element, Function, Literal, Name, Node, Object, Other, Raise, Return
from vetrepo.records.assessment import Severity

_ADMITS = re.compile(
    r"\b(?:TODO|FIXME|WIP)\b|(?i:\bnot (?:yet )?(?:implemented|wired|finished)\b|\bplaceholder\b|\bstub\b|coming soon)"
)
_GIVES_UP = re.compile(r"(?i)not (?:yet )?implemented|coming soon|^todo\b")
_BY_DESIGN = re.compile(r"(?i)subclass|overrid|support|please use|instead")


def find(code: Codebase) -> Iterator[Seen]:
    routes = {it.handler: f"{it.method} {it.path}" for it in code.app.routes} if code.view(stubs) else {}
    for function, how in code.view(stubs).items():
        serves = f", which serves `{routes[function]}`," if function.name and function in routes else ""
        if name := function.label if function.name else routes.get(function):
            is_in_sight = function in routes or bool(function.file.all(Element) or code.app.routes_through(function))
            yield at(function, f"`{name}`{serves}", how, None if is_in_sight else Severity.LOW)


def stubs(code: Codebase) -> dict[Function, str]:
    """Each, with how it fails to do its work."""
    files = code.view(Reach).product if is_self_contained(code) else ()
    short = (it for file in files for it in file.all(Function) if len(it.body.statements) <= 2)
    return {it: how for it in short if (how := _how(it)) and not _is_left_to_others(code, it)}


def _how(function: Function) -> str:
    steps, file = function.body.statements, function.file
    is_meant = function.name.startswith(("__", "notImpl", "not_impl")) or function.name == "constructor"
    if is_meant or function.body.start == function.body.end:
        return ""
    if all(isinstance(it, Raise | Return | Call) for it in steps) and any(map(_gives_up, steps)):
        by_design = _BY_DESIGN.search(function.text)
        return "" if by_design else "it only reports that it is not implemented"
    if any(_ADMITS.search(it.text) for it in file.comments if function.holds(it)) and all(map(_is_idle, steps)):
        return "it does none of its work"
    is_plain = file.is_python and not (function.owner or function.decorators or function.function)
    is_empty = len(steps) == 1 and isinstance(steps[0], Other) and steps[0].kind == "pass_statement"
    if is_plain and is_empty:
        return "its body is empty"
    return "it ignores its arguments, and returns a fixed value" if _is_constant(function) else ""


def _is_constant(function: Function) -> bool:
    """It is called by name, so that no interface dictates its parameters."""
    match function.body.statements:
        case [Return(value=Literal() | Array(items=[]) | Object(pairs=[]))] if function.parameters:
            is_free = not (function.owner or function.decorators or function.function)
            return is_free and all(it.name[:1].isalpha() for it in function.parameters) and bool(function.callers)
    return False


def _gives_up(step: Node) -> bool:
    if any(step.find(Function)) or any(step.find(Element)):
        return False  # a page that says "coming soon" of one part
    raises = any(it.name.startswith(("NotImplementedE", "HTTP_501")) for it in step.find(Name))
    return raises or any(it.value == 501 for it in step.find(Literal)) or any(map(_GIVES_UP.search, strings_in(step)))


def _is_idle(step: Node) -> bool:
    """It only logs, or answers with a fixed value or with what it was given."""
    calls = list(step.find(Call))
    if calls:
        answers = all(it.name in names_of("stub")["answers"] for it in calls)
        is_fixed = answers and not any(it for call in calls for value in call.arguments for it in value.find(Name))
        return is_fixed or all(it.callee.matches(*names_of("stub")["logs"]) for it in calls)
    value = step.value if isinstance(step, Return) else step
    return not value or isinstance(value, Name) or not any(value.find(Name))


def _is_left_to_others(code: Codebase, function: Function) -> bool:
    """To the real thing, to a subclass, to a later definition, or to whoever fills in a default."""
    own = function.owner
    if any(word in f"{function.file.path} {function.name}".lower() for word in ("mock", "fake", "dummy", "template")):
        return True
    if any(it.matches("*abstract*", "*overload") for it in function.decorators):
        return True
    if not own:
        is_default = any(it.name == "createContext" for it in function.ancestors() if isinstance(it, Call))
        is_a_hook = isinstance(function.parent, Object) and isinstance(function.parent.parent, Object)  # Vue's `watch`
        return (
            is_default
            or is_a_hook
            or (function.file.is_python and len(function.scope.bindings.get(function.name, ())) > 1)
        )
    is_overridden = any(function.name in it.methods and own in it.lineage[1:] for it in code.facts.all(Class))
    return is_overridden or own.extends("*ABC", "*Protocol") or any(it in own.name for it in ("Base", "Mixin"))
