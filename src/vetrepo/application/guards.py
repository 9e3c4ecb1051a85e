"""Whether something keeps strangers out, told by what it does. A doubt always counts for the app."""

from collections.abc import Iterator, Sequence
from enum import Flag, auto

from vetrepo.application.model import READING_METHODS, Guard, Route
from vetrepo.application.names import class_of, flat, has_word, is_among, is_unknown, name_of, named_by
from vetrepo.application.routing import Layer
from vetrepo.code.facts import (
    Array,
    Attribute,
    Call,
    Class,
    File,
    Function,
    If,
    Import,
    Literal,
    Name,
    Node,
    Parameter,
    Raise,
    Return,
    Subscript,
    constant,
    string,
)
from vetrepo.knowledge.schema import Framework, vocabulary

_DEPTH = 3  # of calls that are followed


class Sign(Flag):
    GUARD = auto()  # uses a library's guard
    WRITE_GUARD = auto()
    CALLER = auto()  # looks at who is calling
    HINT = auto()  # has a word that is used for that
    DENIES = auto()  # answers 401 or 403
    REFUSES = auto()  # raises, redirects or gives a verdict
    BRANCHES = auto()  # may answer by itself
    EXCEPTS = auto()  # may let some requests pass unchecked


class Guards:
    def __init__(self, frameworks: Sequence[Framework]) -> None:
        self._words = words = vocabulary()
        self._guards = (*words.guards, *(name for it in frameworks for name in it.guards))
        self._harmless = (*words.harmless, *(name for it in frameworks for name in it.harmless))
        self._caller = (*words.caller, *(name for it in frameworks for name in it.caller))
        self._write_guards = tuple(name for it in frameworks for name in it.write_guards)
        self._dependencies = tuple(name for it in frameworks for name in it.dependencies)
        self._signs: dict[tuple[Node, int], Sign] = {}
        self._read: dict[Node, tuple[Sign, list[Node]]] = {}

    def of(self, route: Route, layers: Sequence[Layer], *, may_guard: bool) -> tuple[Guard, ...]:
        found: dict[Node, Guard] = {}
        last_opening = max((place for place, it in enumerate(layers) if self._opens(it.node)), default=-1)
        for place, layer in enumerate(layers):
            for value in flat([layer.node]) if not (layer.is_default and place < last_opening) else ():
                if (verdict := self._verdict(value, route.method, is_near=layer.is_near)) is not None:
                    found[value] = Guard(value, verdict and layer.is_sure)
        for function in filter(None, (route.handler, *route.hooks)):
            signs = self.signs(function.body, _DEPTH - 1)
            if signs & (Sign.GUARD | Sign.CALLER | Sign.DENIES) or Sign.HINT in self.signs(function.body, 0):
                denies = Sign.CALLER | Sign.DENIES in signs or (Sign.GUARD in signs and function is route.handler)
                found[function] = Guard(function, denies and Sign.EXCEPTS not in signs)
        if may_guard or not (route.handler or route.hooks or route.built_in or (route.view and route.method != "ANY")):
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
            yield from (it for it in parameter.decorators if not isinstance(it.chain[-1], Import) or self._is_own(it))

    def _is_own(self, value: Node) -> bool:
        return any(
            isinstance(it, Call) and any(isinstance(a.origin, Function) for a in it.arguments) for it in value.chain
        )

    def _opens(self, value: Node) -> bool:
        origin = value.origin
        if (isinstance(origin, Literal) and not origin.value) or (isinstance(origin, Array) and not origin.items):
            return True
        values = [each for it in flat([value]) for each in (it, *flat(it.arguments if isinstance(it, Call) else []))]
        return any(has_word(name, self._words.opens) for it in values for name in _names(it))

    def _verdict(self, value: Node, method: str, *, is_near: bool) -> bool | None:
        """True for a guard, False for what may be one, and None for what is none."""
        value = named_by(value)
        origin, name = value.origin, string(value) or name_of(value)
        if constant(value) in (None, False) or (isinstance(origin, Function) and _handles_errors(origin)):
            return None
        signs = self.signs(class_of(value) or value, _DEPTH) | self._sign_of_name(name)
        if Sign.WRITE_GUARD in signs and Sign.GUARD not in signs:
            return None if method in READING_METHODS else method != "ANY"
        if Sign.GUARD in signs or (Sign.CALLER in signs and signs & (Sign.DENIES | Sign.REFUSES)):
            return Sign.EXCEPTS not in signs
        is_harmless = is_among(name, self._harmless)
        if is_harmless and not (isinstance(origin, Call) and origin.arguments):
            return None
        if Sign.DENIES in signs or (signs & (Sign.CALLER | Sign.HINT) and signs & (Sign.REFUSES | Sign.BRANCHES)):
            return False
        words = self._words
        is_named = any(
            has_word(it, words.guard_words) and not has_word(it, words.not_guard_words) for it in _names(value)
        )
        is_read = isinstance(origin, Function | Literal) or class_of(value) or self._is_own(value)
        is_unread = not is_read and (is_near or is_unknown(value) or isinstance(origin, File))
        return False if (is_named or is_unread) and not is_harmless else None

    def signs(self, code: Node, depth: int) -> Sign:
        """In the code, and in the project's code that it uses."""
        if (code, depth) not in self._signs:
            if code not in self._read:
                self._read[code] = self._scan(code)
            found, used = self._read[code]
            for each in used if depth else ():
                found |= self.signs(each, depth - 1)
            self._signs[code, depth] = found
        return self._signs[code, depth]

    def _scan(self, code: Node) -> tuple[Sign, list[Node]]:
        found, used = Sign(0), list[Node]()
        for node in code.find(Node):
            found |= self._sign(node)
            if isinstance(node, Name | Attribute):
                origin = node.origin
                is_made_elsewhere = isinstance(origin, Call) and not origin.function and self._is_given(node, code)
                used += [origin] if isinstance(origin, Function) or is_made_elsewhere else []
            elif isinstance(node, Function):
                used += [class_of(it) or it for it in self.dependencies(node)]
            if isinstance(node, Call) and self._is_given(node, code):
                used += filter(None, map(class_of, flat(node.arguments)))
        used += [it for it in code.lineage[1:] if isinstance(it, Class)] if isinstance(code, Class) else []
        return found, [it for it in dict.fromkeys(used) if not code.holds(it)]

    def _is_given(self, node: Node, code: Node) -> bool:
        """It is part of the middleware's own expression, or is called."""
        return node.function is code.function or (
            isinstance(node.parent, Call) and node.parent.callee is node and isinstance(node, Name)
        )

    def _sign(self, node: Node) -> Sign:
        words, none = self._words, Sign(0)
        match node:
            case Raise():
                return Sign.REFUSES
            case Literal(value=401 | 403):
                return Sign.DENIES
            case Literal(value=str(text)) if " " not in text.strip():
                return self._sign_of_word(text) | (Sign.CALLER if has_word(text, words.credential_words) else none)
            case If():
                returns = (it.value for it in node.then.find(Return, nested=False) if it.value)
                answers = any(
                    not (isinstance(it, Call) and isinstance(it.callee, Name) and is_unknown(it)) for it in returns
                )
                goes_on = any(isinstance(it.callee.origin, Parameter) for it in node.then.find(Call))
                return (
                    Sign.BRANCHES
                    if answers or (goes_on and not any(node.then.find(Return))) or node.otherwise
                    else none
                )
            case Function() if node.owner:
                return self._sign_of_word(node.name) & Sign.REFUSES
            case Call():
                is_optional = any(constant(node.option(key)) is value for key, value in words.optional.items())
                passes_an_error = node.arguments and node.name == "next"
                return Sign.EXCEPTS if is_optional else Sign.REFUSES if passes_an_error else none
            case Attribute():
                owner = node.owner
                is_request = has_word(getattr(owner, "name", ""), words.request_words) or isinstance(
                    owner.origin, Parameter
                )
                is_caller = has_word(node.name, words.credential_words) or (
                    is_request and has_word(node.name, words.caller_fields)
                )
                return (
                    self._sign_of_word(node.name)
                    | self._sign_of_name(node.qualified)
                    | (Sign.CALLER if is_caller else none)
                )
            case Name() if isinstance(node.origin, Import | Function | Class | Name | Attribute):
                last = node.qualified.rpartition(":")[2].rpartition(".")[2]
                return self._sign_of_word(last) | self._sign_of_name(node.qualified)
        return none

    def _sign_of_name(self, name: str) -> Sign:
        named = {Sign.WRITE_GUARD: self._write_guards, Sign.GUARD: self._guards, Sign.CALLER: self._caller}
        return next((sign for sign, names in named.items() if is_among(name, names)), Sign(0))

    def _sign_of_word(self, word: str) -> Sign:
        words = self._words
        if has_word(word, words.denial_words):
            return Sign.DENIES
        found = Sign.HINT if has_word(word, words.hint_words) and not has_word(word, words.not_guard_words) else Sign(0)
        found |= Sign.REFUSES if has_word(word, words.refusal_words) else Sign(0)
        return found | (Sign.EXCEPTS if has_word(word, words.exception_words) else Sign(0))


def _names(value: Node) -> list[str]:
    """What it is called on the way from where it was made."""
    steps = [it.callee if isinstance(it, Call) else it for it in value.trail]
    return [*(getattr(it, "name", "") for it in steps), string(value) or name_of(value).rpartition(":")[2]]


def _handles_errors(function: Function) -> bool:
    return len(function.parameters) == 4 and not function.file.is_python
