"""Whether something keeps strangers out, told by what it does. A doubt always counts for the app."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Flag, auto
from functools import lru_cache

from vetrepo.application.model import READING_METHODS, Guard, Route
from vetrepo.application.names import class_of, flat, has_word, is_among, name_of, named_by
from vetrepo.application.routing import Layer
from vetrepo.code.facts import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Block,
    Call,
    Catch,
    Class,
    Function,
    If,
    Import,
    Instance,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Parameter,
    Raise,
    Return,
    Subscript,
    Try,
    conditions,
    constant,
    string,
)
from vetrepo.code.facts.context import ITERATING
from vetrepo.knowledge.schema import Framework, vocabulary

_DEPTH = 3  # of calls that are followed


class Sign(Flag):
    GUARD = auto()  # uses a library's guard
    WRITE_GUARD = auto()
    CALLER = auto()  # looks at who is calling
    HINT = auto()  # has a word that is used for that
    DENIES = auto()  # answers 401 or 403
    DEMANDS = auto()  # leaves where there is no caller
    REFUSES = auto()  # raises, redirects or gives a verdict
    BRANCHES = auto()  # may answer by itself
    EXCEPTS = auto()  # may let some paths pass unchecked
    OPTIONAL = auto()  # may let a stranger pass


class Guards:
    def __init__(self, frameworks: Sequence[Framework]) -> None:
        self._words = words = vocabulary()
        self._guards = (*words.guards, *(name for it in frameworks for name in it.guards))
        self._harmless = (*words.harmless, *(name for it in frameworks for name in it.harmless))
        self._caller = (*words.caller, *(name for it in frameworks for name in it.caller))
        self._write_guards = tuple(name for it in frameworks for name in it.write_guards)
        self._dependencies = tuple(name for it in frameworks for name in it.dependencies)
        self._holders = (*self._dependencies, *(name for it in frameworks for name in it.holders))
        self._signs: dict[tuple[Node, int], Sign] = {}
        self._read: dict[Node, tuple[Sign, list[Node]]] = {}

    def of(self, route: Route, layers: Sequence[Layer], *, may_guard: bool) -> tuple[Guard, ...]:
        found: dict[Node, Guard] = {}
        last_opening = max((place for place, it in enumerate(layers) if self._opens(it.node)), default=-1)
        for place, layer in enumerate(layers):
            for value in flat([layer.node]) if not (layer.is_default and place < last_opening) else ():
                verdict = self._verdict(value, route.method, is_near=layer.is_near)
                if verdict is not None and not (value in found and found[value].is_certain):
                    found[value] = Guard(value, verdict and layer.is_sure)
        for function in filter(None, (route.handler, *route.hooks)):
            signs = self.signs(function.body, _DEPTH - 1)
            if signs & (Sign.GUARD | Sign.CALLER | Sign.DENIES) or Sign.HINT in self.signs(function.body, 0):
                denies = Sign.CALLER | Sign.DENIES in signs or Sign.DEMANDS in self.signs(function.body, 0)
                denies |= Sign.GUARD in signs and function is route.handler
                found[function] = Guard(function, denies and Sign.OPTIONAL not in signs)
        if may_guard or not (route.handler or route.built_in or (route.view and route.method != "ANY")):
            found.setdefault(route.node, Guard(route.node, is_certain=False))
        return tuple(found.values())

    def dependencies(self, function: Function) -> Iterator[Node]:
        """What its parameters ask to have run first, by a default, an annotation or a decorator."""
        for parameter in function.parameters:
            annotation = parameter.annotation and parameter.annotation.origin
            marks = [*(annotation.find(Call) if isinstance(annotation, Subscript) else ()), parameter.default]
            for mark in (it.origin for it in marks if it):
                if isinstance(mark, Call) and is_among(mark.callee.qualified, self._dependencies):
                    yield mark.argument(0) or parameter.annotation or mark
            yield from (it for it in parameter.decorators if _is_own(it))

    def _opens(self, value: Node) -> bool:
        origin = value.origin
        if (isinstance(origin, Literal) and not origin.value) or (isinstance(origin, Array) and not origin.items):
            return True
        values = [each for it in flat([value]) for each in (it, *flat(it.arguments if isinstance(it, Call) else []))]
        return any(has_word(name, self._words.opens) for it in values for name in _names(it))

    def _verdict(self, value: Node, method: str, *, is_near: bool, depth: int = 0) -> bool | None:
        """True for a guard, False for what may be one, and None for what is none."""
        value = named_by(value)
        value = (value.value if isinstance(value, Binding) else None) or value  # an export
        origin, name = value.origin, string(value) or name_of(value)
        if constant(value) in (None, False) or depth > _DEPTH or _handles_errors(origin):
            return None
        named = self._sign_of_name(name)
        is_inferred = isinstance(origin, Instance)  # from the type that the project's function says it returns
        if not (named or is_inferred) and is_among(
            name, self._harmless + self._holders
        ):  # though what it is given may not be
            given = flat(origin.arguments if isinstance(origin, Call) else [])
            may_hold_guards = is_among(name, self._holders)
            code = (it for it in given if may_hold_guards or isinstance(it.origin, Function))
            return _strongest(self._verdict(it, method, is_near=is_near, depth=depth + 1) for it in code)
        signs = named | self.signs(class_of(value) or value, _DEPTH)
        if Sign.WRITE_GUARD in signs and Sign.GUARD not in signs:
            return None if method in READING_METHODS else method != "ANY"
        refusal = Sign.DENIES | Sign.REFUSES if is_near else Sign.DENIES
        if Sign.GUARD in signs or Sign.DEMANDS | Sign.REFUSES in signs or (Sign.CALLER in signs and signs & refusal):
            return not signs & (Sign.EXCEPTS | Sign.OPTIONAL)
        if _always_goes_on(origin) and not signs & (Sign.DENIES | Sign.REFUSES):
            return None  # it only notes who is calling
        may_refuse = is_near or signs & (Sign.REFUSES | Sign.BRANCHES)
        if Sign.DENIES in signs or (signs & (Sign.CALLER | Sign.HINT) and may_refuse):
            return False
        words = self._words
        if any(has_word(it, words.guard_words) and not has_word(it, words.not_guard_words) for it in _names(value)):
            return False
        is_a_library = isinstance(origin.chain[-1], Import)
        return None if _is_own(value) or isinstance(origin, Literal) or (is_a_library and not is_near) else False

    def signs(self, code: Node, depth: int) -> Sign:
        """In the code, and in the project's code that it uses."""
        if (code, depth) not in self._signs:
            found, used = self._read[code] = self._read.get(code) or self._scan(code)
            for each in used if depth else ():
                found |= self.signs(each, depth - 1) & ~(Sign.EXCEPTS | Sign.HINT if depth < _DEPTH else Sign(0))
            self._signs[code, depth] = found
        return self._signs[code, depth]

    def _scan(self, code: Node) -> tuple[Sign, list[Node]]:
        """Its own signs, and the functions, guard classes and ready-made middleware that it uses."""
        found, used = Sign(0), list[Node](code.lineage[1:] if isinstance(code, Class) else ())
        for node in code.find(Node):
            found |= self._sign(node)
            is_given = node.function is code.function  # part of the middleware's own expression
            if isinstance(node, Name | Attribute):
                used += [node.origin] if isinstance(node.origin, Function) else []
                if is_given or _is_called(node):
                    used += [it for it in node.trail if isinstance(it, Call) and (is_given or not it.function)]
            elif isinstance(node, Function):
                used += [class_of(it) or it for it in self.dependencies(node)]
            elif isinstance(node, Call) and is_given and not node.target:
                used += filter(None, map(class_of, flat(node.arguments)))
        return found, [it for it in dict.fromkeys(used) if not code.holds(it)]

    def _sign(self, node: Node) -> Sign:
        words, none = self._words, Sign(0)
        match node:
            case Raise():
                return Sign.REFUSES
            case Literal() | Name() | Attribute() if _tells_nothing_of_the_caller(node):
                return none
            case Literal(value=401 | 403):
                return Sign.DENIES
            case Literal(value=str(text)) if " " not in text.strip() and not _is_a_key(node):
                return self._sign_of_word(text)
            case If():
                return self._sign_of_branch(node)
            case Function() if node.owner and has_word(node.name, words.verdict_methods):
                return Sign.REFUSES
            case Call() if any(constant(node.option(key)) is value for key, value in words.optional.items()):
                return Sign.OPTIONAL
            case Call(arguments=[_]) if _is_a_parameter(node.callee) and not (
                node.file.is_python or node.around(Catch)
            ):
                return Sign.REFUSES
            case Attribute(owner=owner):
                names = (getattr(it, "name", "") for it in (owner, owner.origin))
                is_request = any(has_word(it, words.request_words) for it in names) or _is_a_parameter(owner)
                is_caller = is_request and not _is_data(owner) and has_word(node.name, words.caller_fields)
                found = self._sign_of_word(node.name) | self._sign_of_name(node.qualified)
                return found | (Sign.CALLER if is_caller else none)
            case Name() if isinstance(node.origin, Import | Function | Class | Name | Attribute):
                last = node.qualified.rpartition(":")[2].rpartition(".")[2]
                return self._sign_of_word(last) | self._sign_of_name(node.qualified)
        return none

    def _sign_of_branch(self, branch: If) -> Sign:
        goes_on = [it for it in branch.then.find(Call) if _goes_on(it)]
        returns = list(branch.then.find(Return, nested=False))
        lacking = [it.operands[0] for it in branch.test.find(Operation) if it.operator == "not"]
        if lacking and isinstance(branch.then, Block) and branch.then.exits:
            if goes_on:
                return Sign.OPTIONAL
            if any(Sign.CALLER in self._sign(link) for it in lacking for link in it.chain if not isinstance(link, If)):
                return Sign.DEMANDS | Sign.BRANCHES
        answers = any(it.value and it.value not in goes_on for it in returns)
        return Sign.BRANCHES if answers or branch.otherwise or (goes_on and not returns) else Sign(0)

    def _sign_of_name(self, name: str) -> Sign:
        named = {Sign.WRITE_GUARD: self._write_guards, Sign.GUARD: self._guards, Sign.CALLER: self._caller}
        return next((sign for sign, names in named.items() if is_among(name, names)), Sign(0))

    @staticmethod
    @lru_cache(maxsize=10_000)
    def _sign_of_word(word: str) -> Sign:
        words, found = vocabulary(), Sign(0)
        for sign, listed in words.signs.items():
            found |= Sign[sign.upper()] if has_word(word, listed) else Sign(0)
        return found & ~Sign.HINT if has_word(word, words.not_guard_words) else found


def _tells_nothing_of_the_caller(node: Node) -> bool:
    """A key that the app holds for another service, that service's own functions, or a header that anyone sends."""
    words, parent = vocabulary(), node.parent
    if isinstance(node, Literal):
        is_stored = isinstance(parent, Object) and has_word(str(node.value), ("admin",)) and bool(node.function)
        return is_stored or (isinstance(parent, Call | Subscript) and is_among(parent.qualified, words.outgoing))
    if isinstance(node, Attribute) and node.name == "headers":
        lookup = parent.parent if isinstance(parent, Attribute) and parent.name == "get" else parent
        key = lookup.argument(0) if isinstance(lookup, Call) else getattr(lookup, "key", None)
        is_written = lookup and isinstance(lookup.parent, Assignment) and lookup.parent.target is lookup
        return is_written or has_word(string(key) or getattr(lookup, "name", ""), words.plain_headers)
    is_a_step = isinstance(parent, Attribute) and node.name == "auth"  # type: ignore[attr-defined]
    return is_among((parent if parent and is_a_step else node).qualified, words.outgoing)


def _goes_on(call: Call) -> bool:
    """To the next handler, which it was given: `next()`, or `self.get_response(request)`."""
    is_given = any(isinstance(it, Parameter) for it in call.callee.trail)
    return is_given and (call.file.is_python or not call.arguments)


def _always_goes_on(middleware: Node) -> bool:
    if isinstance(middleware, Class) and not any(it.startswith("process_") for it in middleware.methods):  # Django's
        middleware = middleware.methods.get("__call__", middleware)
    own = (it for it in middleware.calls if it.function is middleware) if isinstance(middleware, Function) else ()
    return any(_goes_on(it) and not conditions(it) and not it.around(Try) for it in own)


def _strongest(verdicts: Iterable[bool | None]) -> bool | None:
    return max((it for it in verdicts if it is not None), default=None)


def _is_own(value: Node) -> bool:
    """The project's own code, or a library's wrapper around some."""
    given = (it for link in value.chain if isinstance(link, Call) for it in link.arguments)
    return any(isinstance(it.origin, Function) for it in (getattr(value, "callee", value), value, *given)) or bool(
        class_of(value)
    )


def _is_a_parameter(value: Node) -> bool:
    return isinstance(value, Name | Parameter) and any(isinstance(it, Parameter) for it in value.trail)


def _is_data(value: Node) -> bool:
    """A row, a parsed body or a typed one: its `user_id` is whatever was sent or stored."""
    made = value.origin
    if isinstance(made, Parameter):
        return bool(made.function and isinstance(call := made.function.parent, Call) and call.name in ITERATING)
    own = class_of(value)
    return bool(own and own.extends("pydantic.*", "sqlmodel.*")) or (isinstance(made, Call) and made.name == "json")


def _is_a_key(text: Node) -> bool:
    """As `Authorization` is in the headers of a request that the app itself sends."""
    return isinstance(text.parent, Object) and any(key is text for key, _ in text.parent.pairs)


def _is_called(name: Node) -> bool:
    return isinstance(name, Name) and isinstance(name.parent, Call) and name.parent.callee is name


def _names(value: Node) -> list[str]:
    """What it is called on the way from where it was made."""
    steps = [it.callee if isinstance(it, Call) else it for it in value.trail]
    return [*(getattr(it, "name", "") for it in steps), string(value) or name_of(value).rpartition(":")[2]]


def _handles_errors(function: Node) -> bool:
    return isinstance(function, Function) and len(function.parameters) == 4 and not function.file.is_python
