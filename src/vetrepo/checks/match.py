"""A local shape, as data: a call by its qualified name, with conditions on its arguments."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from vetrepo.checks.codebase import Codebase, Seen, at
from vetrepo.knowledge import Schema, Words

if TYPE_CHECKING:
    from vetrepo.code.facts import Call, Node

Constant = bool | int | float | str | None


class Condition(Schema):
    """All that is given must hold. Only `given: false` and `none_of` hold of an argument that was left out."""

    argument: Words
    """Its position, its keyword or option, or both; or `receiver`."""
    given: bool | None = None
    one_of: tuple[Constant, ...] = ()
    none_of: tuple[Constant, ...] = ()
    """A value that cannot be told may be any of them."""
    constant: bool | None = None
    matches: Words = ()
    """Qualified names."""
    from_input: bool = False
    cleaned_by: Words = ()
    """Qualified names at which a flow from the request's input ends, such as `int()`."""

    def holds(self, call: Call, code: Codebase) -> bool:
        from vetrepo.code.facts import UNKNOWN, constant, flow_to

        if (value := self._value_in(call)) is None:
            return self.given is False or (bool(self.none_of) and not self.given)
        folded = constant(value)
        return (
            self.given is not False
            and (not self.one_of or folded in self.one_of)
            and (not self.none_of or (folded is not UNKNOWN and folded not in self.none_of))
            and self.constant in (None, folded is not UNKNOWN)
            and (not self.matches or value.matches(*self.matches))
            and (not self.from_input or bool(flow_to(value, code.app.input_at, self._cleans)))
        )

    def _cleans(self, node: Node) -> bool:
        return node.matches(*self.cleaned_by)

    def _value_in(self, call: Call) -> Node | None:
        if self.argument == ("receiver",):
            return call.receiver
        position = next((int(word) for word in self.argument if word.lstrip("-").isdigit()), None)
        return call.argument(position, next((word for word in self.argument if word.isidentifier()), ""))


class Match(Schema):
    calls: Words
    where: tuple[Condition, ...] = ()
    in_request: bool = False
    """Only where a route's handler reaches it."""
    subject: str = ""
    """By default, the call's name."""
    detail: str = ""

    def find(self, code: Codebase) -> Iterator[Seen]:
        for call in code.facts.calls(*self.calls):
            is_placed = not self.in_request or code.app.routes_through(call)
            if is_placed and all(condition.holds(call, code) for condition in self.where):
                name = call.callee.qualified
                yield at(call, self.subject or (call.name if {*name} & {*"?(:["} else name), self.detail)
