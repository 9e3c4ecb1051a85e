"""How code is broken in any language. Each language's dialect names its own syntax."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import ClassVar

from tree_sitter import Node

from vetrepo.code.languages.grammar import field_text, text_of

# Opposites, never neighbours: `<` for `<=` often changes nothing that a test could see.
_COMPARISONS = {"==": "!=", "===": "!==", "<": ">=", ">": "<="}
_ARITHMETIC = {"+": "-", "*": "/", "+=": "-=", "*=": "/="}
_LOGIC = {"&&": "||", "and": "or"}
_TRUTHS = {"true": "false", "True": "False"}

_LOGS = re.compile(
    r"(?i)(?:^|[._])(?:log|logger|logging|console|warnings|debug|trace|tracer)(?:\(.*\))?(?:\.\w+)?$"
    r"|(?:^|[._])(?:warn|deprecat|log_)\w*$",
    re.DOTALL,
)
# Tidying up and waiting leave the answer as it was.
_HOUSEKEEPING = re.compile(
    r"(?i)(?:^|[._])(?:close|flush|sleep|release|dispose|cleanup|unref|clear(?:Timeout|Interval))$"
)


class Dialect(ABC):
    functions: ClassVar[Collection[str]]
    choices: ClassVar[Collection[str]]  # each has a `condition`
    not_behaviour: ClassVar[Collection[str]]
    comparisons: ClassVar[dict[str, str]] = _COMPARISONS
    raising = ""  # the statement that throws an error
    nothing = ""  # the statement that does nothing, where a compiler lets it take another's place

    @abstractmethod
    def never_runs(self, node: Node) -> bool:
        """It is there for a type checker, or for the tests."""

    @abstractmethod
    def statement(self, node: Node, source: bytes) -> tuple[int, str, str] | None:
        """If it is one: its `last_line`, `opening` and `closing`."""

    @abstractmethod
    def joins(self, operation: Node) -> bool:
        """It works on text or lists. To subtract those would only crash, or change a message."""

    def asks_about_the_platform(self, node: Node) -> bool:
        return False

    def blanked(self, node: Node) -> str | None:
        """A cruder change that often just crashes the caller, kept for functions that offer no other."""
        return None

    def is_exempt(self, node: Node) -> bool:
        """No test is expected to notice a change anywhere in it."""
        if node.parent and node.parent.type == self.raising:  # whether an error is thrown matters, not its wording
            return True
        guarded = node.child_by_field_name("consequence") if node.type in self.choices else None
        if guarded and is_logging(guarded) and not node.child_by_field_name("alternative"):
            return True
        return node.type in self.not_behaviour or is_logging(node) or self.asks_about_the_platform(node)

    def is_condition(self, node: Node) -> bool:
        holder, part = holder_of(node)
        return holder.type in self.choices and holder.child_by_field_name("condition") == part

    def broken(self, node: Node) -> str | None:
        """What to put in its place, if it can be broken."""
        if node.type != "parenthesized_expression" and not node.is_extra and self.is_condition(node):
            return self.opposite(node)
        if field_text(node, "operator") in _both_ways(_ARITHMETIC):
            matters = field_text(node, "right") and not (self.joins(node) or _is_neutral(node) or _is_threshold(node))
            return _swapped(node, _ARITHMETIC) if matters else None
        if node.type in ("true", "false", "boolean_literal"):
            holder = holder_of(node)[0]
            if holder.type == "expression_list" and holder.parent and not self.nothing:  # as Go wraps any result
                holder = holder.parent
            return _both_ways(_TRUTHS).get(text_of(node)) if holder.type.startswith("return_") else None
        if self.nothing and (node.type == self.raising or _is_call_for_effect(node)):
            return self.nothing
        return _swapped(node, self.comparisons | _LOGIC)

    def opposite(self, condition: Node) -> str | None:
        if field_text(condition, "operator") == "!" and (negated := field_text(condition, "argument")):
            return negated
        return self.other_comparison(condition) or f"!({text_of(condition)})"

    def other_comparison(self, node: Node) -> str | None:
        return _swapped(node, self.comparisons)


def is_logging(node: Node) -> bool:
    """A call that logs or warns, or a statement or block that does nothing else."""
    if node.type in ("call", "call_expression", "method_invocation"):
        callee = field_text(node, "function") or f"{field_text(node, 'object')}.{field_text(node, 'name')}"
        return not callee.lower().startswith(("math.", "np.", "numpy.", "torch.")) and bool(_LOGS.search(callee[-200:]))
    if node.type in ("expression_statement", "block", "statement_block", "statement_list"):
        return bool(parts := code_in(node)) and all(map(is_logging, parts))
    return False


def code_in(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def first_in(node: Node) -> Node | None:
    return next(iter(code_in(node)), None)


def unbracketed(node: Node) -> Node:
    while node.type == "parenthesized_expression" and (inner := first_in(node)):
        node = inner
    return node


def holder_of(node: Node) -> tuple[Node, Node]:
    """What it is a part of, past any brackets, and the part: the node itself, or its outermost brackets."""
    while node.parent and node.parent.type == "parenthesized_expression":
        node = node.parent
    return node.parent or node, node


def _is_call_for_effect(statement: Node) -> bool:
    """Its result is not used, so it is there to change something."""
    call = first_in(statement) if statement.type == "expression_statement" else None
    if call and call.type in ("await", "await_expression"):
        call = first_in(call)
    if call is None or call.type not in ("call", "call_expression"):
        return False
    callee = field_text(call, "function")
    return not (callee.startswith("super") or _HOUSEKEEPING.search(callee[-200:]) or is_logging(call))


def _both_ways(pairs: dict[str, str]) -> dict[str, str]:
    return pairs | {other: one for one, other in pairs.items()}


def _swapped(node: Node, pairs: dict[str, str]) -> str | None:
    """With the other operator of its pair."""
    operators = node.children_by_field_name("operator") or node.children_by_field_name("operators")
    if len(operators) != 1 or not (other := _both_ways(pairs).get(operators[0].type)):
        return None
    text, start = node.text or b"", node.start_byte
    before, after = text[: operators[0].start_byte - start], text[operators[0].end_byte - start :]
    return f"{before.decode().rstrip(' ')} {other} {after.decode().lstrip(' ')}"


def _is_neutral(node: Node) -> bool:
    """`x * 1` is `x / 1`, and `x + 0` is `x - 0`."""
    neutral = ("0", "0.0") if field_text(node, "operator")[0] in "+-" else ("1", "1.0", "-1")
    return text_of(unbracketed(node.child_by_field_name("right") or node)) in neutral


def _is_threshold(node: Node) -> bool:
    """The sum in `size > 2 * limit` mostly tunes speed. The comparison is broken in its place."""
    return any(child.type in ("<", "<=", ">", ">=") for child in holder_of(node)[0].children)
