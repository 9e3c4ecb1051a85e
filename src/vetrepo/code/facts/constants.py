"""What a value is worth before the program runs: text, numbers, lists and objects, folded across files."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from itertools import count
from string import Formatter
from typing import Any

from vetrepo.code.facts.file import File
from vetrepo.code.facts.nodes import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Call,
    Function,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Parameter,
    Spread,
    Template,
)
from vetrepo.code.facts.reader import joined


class Unknown(Enum):
    UNKNOWN = "unknown"

    def __bool__(self) -> bool:
        return False


UNKNOWN = Unknown.UNKNOWN

_BUDGET = 2000  # nodes that one question may visit
_DEEPEST = 40
_PERCENT_FIELD = re.compile(r"%(?:\((\w+)\))?[-#+ .\d]*([a-z%])")
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ARITHMETIC |= {"/": operator.truediv, "//": operator.floordiv}

Arguments = Mapping[Parameter, tuple[Node, "Arguments"]]  # of the helpers that were entered on the way


def parts(value: Node | None) -> list[str | Node]:
    """Text as its known pieces and the values between them, however it is put together: by a template, `+`, `%`,
    `format` or `join`, in variables or in a helper. Anything else is its own one part."""
    return joined(_Folding().parts(value, {}, 0)) if value else []


def string(value: Node | None) -> str | None:
    found = constant(value)
    return found if isinstance(found, str) else None


def constant(value: Node | None, *, usual: bool = False) -> object:
    """A str, number, bool, None, list or dict, or `UNKNOWN`, which is falsy and may also stand inside the last two.

    With `usual`, a variable that some branch changes has the value that it has without that branch.
    """
    return _Folding(usual).constant(value, {}, 0) if value else UNKNOWN


def items(value: Node | None) -> list[Node]:
    """Those of a list, through `+`, `+=` and spreads. A piece that is no list is kept as it is written."""
    found, waiting, seen = [], [(value, True)] if value else [], set[Node]()
    while waiting and len(seen) < _BUDGET:
        node, is_list = waiting.pop()
        if isinstance(node, Spread):
            node, is_list = node.value, True
        origin = node.origin if is_list else None
        if origin and origin in seen:
            continue
        if isinstance(origin, Array):
            waiting += [(item, False) for item in reversed([*origin.items, *_appended(origin)])]
        elif isinstance(origin, Operation) and origin.operator == "+":
            waiting += [(operand, True) for operand in reversed(origin.operands)]
        else:
            found += [node] if node is not value else []
            continue
        seen.add(origin)
    return found


def _appended(empty: Array) -> list[Node]:
    """To a list that a function starts empty and then fills."""
    variable = empty.parent.target if isinstance(empty.parent, Assignment) and empty.function else None
    if empty.items or not isinstance(variable, Binding):
        return []
    return empty.file.additions.get((variable.scope.declaring(variable.name), variable.name), [])


def entries(value: Node | None) -> dict[str, Node]:
    """Those of an object or `dict(…)`, through spreads and `d[key] = …`, or what a JS file exports."""
    found: dict[str, Node] = {}
    waiting: list[tuple[Node | None, Node]] = [(None, value)] if value else []
    seen = set()
    while waiting:
        key, node = waiting.pop()
        if key:
            name = key.origin
            found |= {str(name.value): node} if isinstance(name, Literal) else {}
        elif (origin := (node.value if isinstance(node, Spread) else node).origin) not in seen:
            seen.add(origin)
            waiting += reversed(origin.file.keyed_stores.get(origin, ()))
            if isinstance(origin, Object):
                waiting += reversed(origin.pairs)
            elif isinstance(origin, File):
                found |= origin.exports
            elif isinstance(origin, Call) and origin.callee.qualified == "dict":
                found |= origin.keywords
    return found


class _Folding:
    def __init__(self, usual: bool = False) -> None:
        self._usual, self._budget = usual, _BUDGET

    def _follow(self, value: Node, given: Arguments, depth: int) -> tuple[Node, Arguments] | None:
        """Its origin, where a helper's parameters mean the arguments of the call that led into it."""
        self._budget -= 1
        if self._budget < 0 or depth > _DEEPEST:
            return None
        for node in value.trail:
            if self._usual and isinstance(node, Name) and len(bindings := node.bindings) > 1:
                return self._follow(bindings[-1], given, depth + 1)
            if isinstance(node, Parameter) and node in given:
                return self._follow(*given[node], depth + 1)
            if isinstance(node, Call) and isinstance(helper := node.callee.origin, Function):
                if len(helper.results) != 1:
                    return node, given
                passed = {it: (found, given) for it in helper.parameters if (found := it.argument_in(node))}
                return self._follow(helper.results[0], {**given, **passed}, depth + 1)
        return value.origin, given

    def constant(self, value: Node, given: Arguments, depth: int) -> object:
        if not (followed := self._follow(value, given, depth)):
            return UNKNOWN
        node, given = followed
        if isinstance(node, Literal):
            return node.value
        if isinstance(node, Object) or (isinstance(node, Call) and node.callee.matches("dict")):
            return {key: self.constant(it, given, depth + 1) for key, it in entries(node).items()}
        if isinstance(node, Array):
            return [self.constant(it, given, depth + 1) for it in items(node)]
        if isinstance(node, Operation) and node.operator in ("not", *_ARITHMETIC):
            operands = [self.constant(it, given, depth + 1) for it in node.operands]
            if node.operator == "+" and any(isinstance(it, list) for it in operands):
                return [item for it in operands for item in (it if isinstance(it, list) else [UNKNOWN])]
            if not any(isinstance(it, str) for it in operands):
                return _calculated(node.operator, operands)
        pieces = joined(self.parts(node, given, depth + 1))
        return "".join(map(str, pieces)) if all(isinstance(it, str) for it in pieces) else UNKNOWN

    def parts(self, value: Node, given: Arguments, depth: int) -> Iterator[str | Node]:
        node, inner = self._follow(value, given, depth) or (None, given)
        if isinstance(node, Literal) and type(node.value) in (str, int):
            yield str(node.value)
        elif node and (pieces := self._pieces(node, inner, depth + 1)) is not None:
            for piece in pieces:
                yield from [piece] if isinstance(piece, str) else self.parts(piece, inner, depth + 1)
        else:
            passed = next((given[it] for it in value.trail[:3] if isinstance(it, Parameter) and it in given), None)
            yield passed[0] if passed else value

    def _pieces(self, node: Node, given: Arguments, depth: int) -> Sequence[str | Node] | None:
        match node:
            case Template():
                return node.pieces
            case Operation(operator="+"):
                return node.operands
            case Operation(operator="%", operands=[form, values]):
                text = self.constant(form, given, depth)
                return _percent_formatted(text, values) if isinstance(text, str) else None
            case Call(callee=Attribute(name="format", owner=form)):
                text = self.constant(form, given, depth)
                return _formatted(text, node) if isinstance(text, str) else None
            case Call(callee=Attribute(name="join", owner=owner), arguments=[argument]):
                separator, listed = (owner, argument) if node.file.is_python else (argument, owner)
                if isinstance(listed.origin, Array) and listed.origin.items:
                    return [piece for item in items(listed) for piece in (separator, item)][1:]
        return None


def _calculated(sign: str, operands: list[object]) -> object:
    if UNKNOWN in operands:
        return UNKNOWN
    if sign == "not":
        return not operands[0]
    result, *rest = operands if len(operands) > 1 else [0, *operands]
    if all(isinstance(it, int | float) and abs(it) < 1e30 for it in operands):
        with suppress(ArithmeticError):
            for operand in rest:
                result = _ARITHMETIC[sign](result, operand)
            return result
    return UNKNOWN


def _percent_formatted(text: str, values: Node) -> list[str | Node]:
    waiting = iter(items(values) or [values])
    pieces: list[str | Node] = []
    position = 0
    for field in _PERCENT_FIELD.finditer(text):
        value = "%" if field[2] == "%" else (values.member(field[1]) if field[1] else next(waiting, None)) or values
        pieces += [text[position : field.start()], value]
        position = field.end()
    return [*pieces, text[position:]]


def _formatted(text: str, call: Call) -> list[str | Node] | None:
    pieces: list[str | Node] = []
    positions = count()
    try:
        for before, field, _, _ in Formatter().parse(text):
            pieces.append(before)
            if field is not None:
                name = field.partition(".")[0].partition("[")[0]
                position = None if name.isidentifier() else int(name or next(positions))
                pieces.append(call.argument(position, name) or call)
    except ValueError:
        return None
    return pieces
