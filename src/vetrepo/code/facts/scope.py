"""Which binding gives a variable its value at a place in the code."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field

from vetrepo.code.facts.nodes import Binding, Block, Function, If, Jump, Name

_MOST_BINDINGS = 16  # that are considered for one read


@dataclass(slots=True, eq=False, repr=False)
class Scope:
    outer: Scope | None
    function: Function | None
    end: int
    is_class: bool = False  # a Python class's, which the functions within it do not see
    bindings: dict[str, list[Binding]] = field(default_factory=dict)  # each in the order of `since`

    def declaring(self, name: str) -> Scope | None:
        scope: Scope | None = self
        while scope and (name not in scope.bindings or (scope.is_class and scope is not self)):
            scope = scope.outer
        return scope

    def reaching(self, read: Name) -> list[Binding]:
        if not (scope := self.declaring(read.name)):
            return []
        bindings = scope.bindings[read.name]
        if scope.is_class and scope.outer and bindings[0].since > read.start:  # `model = model`
            return scope.outer.reaching(read)
        if len(bindings) == 1:
            return bindings
        is_in_order = scope.function is self.function and bindings[0].since <= read.start
        return scope.bindings_at(read.name, read.start if is_in_order else scope.end)

    def bindings_at(self, name: str, position: int) -> list[Binding]:
        """Back from the position to the first binding that every way there passes."""
        bindings, found = self.bindings.get(name, []), list[Binding]()
        last = bisect_right(bindings, position, key=lambda binding: binding.since)
        for binding in reversed(bindings[max(0, last - _MOST_BINDINGS) : last]):
            block = binding.parent
            if not isinstance(block, Block) or block.start <= position <= block.end:
                return [*found, binding]
            branching = block.parent
            is_other_branch = isinstance(branching, If) and position < branching.end
            has_left = block.exits and not isinstance(block.statements[-1], Jump)
            if binding.function is not self.function or not (has_left or is_other_branch):
                found.append(binding)
        return found
