"""A function's code as an account can be held against it: each line's words and numbers, its calls and its tests.

Grammars name their nodes much alike, so one reader serves every language that has one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from math import prod

from tree_sitter import Node

from vetrepo.code.languages import EMBEDDING, grammar_for, language_of, suffix_of
from vetrepo.code.syntax import parse_within
from vetrepo.polygraph.account.lexicon import spoken, stem, stems, words_in
from vetrepo.records.record import Location

LONGEST = 20_000  # characters of one function
_PATIENCE, _MOST_PARTS = 0.5, 400  # seconds for a parse; nodes of one name
_SIGNS = {"+=": "plus", "++": "plus", "+": "plus", "-=": "minus", "--": "minus", "-": "minus", "elif": "if"}
_SIGNS |= {"!=": "differs", "!==": "differs", ">": "above", ">=": "above", "<": "below", "<=": "below", "unless": "if"}
_IFS = ("if", "unless", "elif", "elsif", "else_if")
_JOINS, _NOTS, _UNEQUAL = {"and", "or", "&&", "||"}, {"not", "!"}, {"!=", "!==", "is not", "not in"}
_NOTHING = {"null", "nil", "none", "undefined", "false", "0", "''", '""'}
_FAILING = stems("false invalid raise throw continue err error exception forbidden unauthorized bad denied abort fail")
_REPORTING = stems("log logger console print flash error json status")
_CALLEE_FIELDS = ("function", "method", "name", "constructor", "type")
_FIGURE = re.compile(r"(?<![\w.])\d[\d_]{0,14}(?:\.\d+)?")


@dataclass(frozen=True)
class Source:
    file: str
    first_line: int
    text: str


@dataclass
class Line:
    place: Location
    words: list[str] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)  # as it would be read aloud
    has_constant: bool = False  # a name whose value is set elsewhere

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.words))


@dataclass(frozen=True)
class Test:
    """One operand of an `if`. The branch is taken when what `about` names, or "above `bound`", is as `holds` says."""

    place: Location
    about: frozenset[str]
    bound: float | None
    holds: bool
    refuses: bool  # the branch raises, skips or returns a failure
    then: frozenset[str]  # the words of that branch alone
    is_bare: bool  # it asks only whether a variable has a value


@dataclass
class Code:
    """The function first, then those that it calls."""

    sources: Sequence[Source]
    lines: list[Line] = field(default_factory=list)
    tests: list[Test] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # words of comments and paths: they name things, and prove none

    @cached_property
    def words(self) -> list[str]:
        return list(dict.fromkeys([*(word for line in self.lines for word in line.words), *self.remarks]))

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.words))

    def showing(self, signs: Iterable[str]) -> list[Line]:
        """The lines that have one of these words. `a+b` needs both."""
        wanted = [set(map(stem, sign.split("+"))) for sign in signs]
        return [line for each in wanted for line in self.lines if each <= line.stems]

    def place_of(self, quote: str) -> Location | None:
        for source in self.sources:
            if quote.strip() and (at := source.text.find(quote.strip())) >= 0:
                return Location(path=source.file, line=source.first_line + source.text.count("\n", 0, at))
        return None


def read_code(sources: Sequence[Source]) -> Code | None:
    """None if the function is too long, or in a language that has no grammar here."""
    code = Code(sources)
    for at, source in enumerate(sources):
        if parsed := _parsed(source):
            _Reader(source, parsed[1], code).read(parsed[0])
        elif not at:
            return None
    return code if code.lines else None


def _parsed(source: Source) -> tuple[Node, bytes] | None:
    """A method does not parse without a class around it, so one is lent. No line moves."""
    text = source.text.encode(errors="replace")
    grammar = grammar_for("ts" if language_of(source.file) in EMBEDDING else suffix_of(source.file), text)
    if not grammar or len(source.text) > LONGEST:
        return None
    opening = b"" if text.startswith(grammar.opening) else grammar.opening + b" "
    attempts = [opening + text, opening + b"class _ { " + text + b"\n}"]
    trees = [(root, each) for each in attempts if (root := parse_within(_PATIENCE, each, grammar))]
    return min(trees, key=lambda tree: tree[0].has_error, default=None)


def _within(node: Node | None) -> Iterator[Node]:
    waiting = [node] if node else []
    while waiting:
        yield (node := waiting.pop())
        if not _is_whole(node):
            waiting += reversed(node.children)


def _is_whole(node: Node) -> bool:
    return not node.children or "comment" in node.type or node.type.endswith(("string", "string_literal"))


@dataclass
class _Reader:
    source: Source
    text: bytes
    code: Code

    def read(self, root: Node) -> None:
        lines: dict[int, Line] = defaultdict(lambda: Line(Location(path="")))
        self.code.remarks += words_in(self.source.file.rpartition(".")[0])
        for node in _within(root):
            row = node.start_point[0]
            if "comment" in node.type or self._is_docstring(node):
                self.code.remarks += words_in(self._text(node))
            elif _is_whole(node):
                for at, text in enumerate(self._text(node).split("\n"), row):
                    self._note(lines[at], text, is_name="identifier" in node.type or node.type in ("constant", "name"))
                    is_bracket = text in "<>" and node.parent and node.parent.type.startswith("type")  # `List<Item>`
                    lines[at].prose += [] if is_bracket else spoken(text)
            elif node.type.startswith(_IFS) and (condition := node.child_by_field_name("condition")):
                self.code.tests += self._tests(node, condition)
            elif "assignment" in node.type and any(mark in self._text(node.children[0]) for mark in (".", "[", "->")):
                lines[row].words.append("set")
            elif node.type.endswith(("call", "call_expression", "invocation", "invocation_expression")):
                callee = next(filter(None, map(node.child_by_field_name, _CALLEE_FIELDS)), node.children[0])
                self.code.calls.append(self._last_name(callee))
        # `if user: raise` refuses what is there already.
        found = [it.place for it in self.code.tests if it.is_bare and it.holds and it.refuses and it.about - _FAILING]
        for row, line in sorted(lines.items()):
            line.place = self._place(row)
            line.words += ["already"] * (line.place in found)
            line.numbers += [prod(line.numbers[:8])] * (len(line.numbers) > 1)  # `7 * 24 * 3600`
            self.code.lines += [line] * bool(line.words or line.numbers)

    def _note(self, line: Line, text: str, *, is_name: bool) -> None:
        line.words += [_SIGNS[text]] if text in _SIGNS else words_in(text)
        line.words += ["minus"] * text.startswith(("'-", '"-'))  # Django's descending order
        line.numbers += [float(figure.replace("_", "")) for figure in _FIGURE.findall(text)]
        line.has_constant |= is_name and len(text) > 3 and text.isupper()

    def _tests(self, node: Node, condition: Node) -> Iterator[Test]:
        fields = map(node.child_by_field_name, ("consequence", "body"))
        branch = next(filter(None, fields), condition.next_named_sibling or condition)
        then = stems(self._text(branch)) - stems(self._text(condition))
        then -= stems(self._text(node.child_by_field_name("alternative")))
        refuses, waiting = self._refuses(branch), [(condition, not node.type.startswith("unless"))]
        while waiting:
            operand, holds = waiting.pop()
            operator = self._operator(operand)
            if operator in _JOINS | _NOTS or operand.type.startswith(("parenthesized", "condition_clause", "await")):
                waiting += [(each, holds != (operator in _NOTS)) for each in operand.named_children]
            else:
                yield self._test(operand, holds, then, refuses=refuses)

    def _test(self, node: Node, holds: bool, then: frozenset[str], *, refuses: bool) -> Test:
        operator, bound = self._operator(node), None
        sides = node.named_children if node.type.startswith(("binary", "comparison", "equality")) else [node]
        named = [side for side in sides if self._text(side).lower() not in _NOTHING]
        if _SIGNS.get(operator) in ("above", "below"):
            figures = [side for side in sides if _FIGURE.fullmatch(self._text(side))]
            bound = float(self._text(figures[0]).replace("_", "")) if figures else None
            holds, named = holds == ((_SIGNS[operator] == "above") != (figures[:1] == sides[:1])), []
        else:
            holds ^= (operator in _UNEQUAL) != (len(named) < len(sides))
        holds ^= self._text(node).startswith("!")  # Kotlin's grammar reads `!a.b` as `(!a).b`
        values = [side for side in named if "string" in side.type]
        about = stems(self._text(values[0]) if values else self._last_name(named[0]) if len(named) == 1 else "")
        is_bare = not values and all(not side.children for side in named)
        return Test(self._place(node.start_point[0]), about, bound, holds, refuses, then, is_bare)

    def _refuses(self, branch: Node) -> bool:
        last, is_alone = branch, True
        while last.type.endswith(("block", "statement_list", "then", "compound_statement", "body")):
            if not (inner := [each for each in last.named_children if "comment" not in each.type]):
                return False
            last, is_alone = inner[-1], all(stems(self._text(each)) & _REPORTING for each in inner[:-1])
        words = words_in(self._text(last))
        if words[:1] == ["return"]:
            is_empty = is_alone and set(words[1:]) <= _NOTHING  # after other work, it is only the end
            return is_empty or any(stem(word) in _FAILING or word.isdigit() for word in words)
        return bool(words) and stem(words[0]) in _FAILING

    def _last_name(self, node: Node) -> str:
        """`is_active` of `user.is_active(now)`."""
        ends = [each.start_byte for each in node.children if "argument" in each.type] or [node.end_byte]
        leaves = (each for each in islice(_within(node), _MOST_PARTS) if each.is_named and not each.children)
        return next((self._text(each) for each in reversed(list(leaves)) if each.end_byte <= ends[0]), "")

    def _is_docstring(self, node: Node) -> bool:
        return node.type == "string" and bool(node.parent and node.parent.type in ("expression_statement", "block"))

    def _operator(self, node: Node) -> str:
        return " ".join(self._text(each) for each in node.children if not each.is_named)

    def _text(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte].decode(errors="replace") if node else ""

    def _place(self, row: int) -> Location:
        return Location(path=self.source.file, line=self.source.first_line + row)
