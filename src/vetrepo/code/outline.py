"""A Python or JavaScript file in the terms that a review of either needs: routines, calls, loops, catches, strings.

A position counts characters, and holds alike for `text`, for `code` and for the syntax tree.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from vetrepo.code.embedded import scripts_of
from vetrepo.code.languages import grammar_of, language_of, suffix_of
from vetrepo.code.languages.grammar import Grammar
from vetrepo.code.lines import blanked

LANGUAGES = ("python", "javascript", "typescript", "vue", "svelte", "html")
LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
FUNCTIONS = (
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
)
CLASSES = ("class_definition", "class_declaration", "abstract_class_declaration", "class")

_PYTHON = """
(function_definition) @function (class_definition) @class (call) @call (except_clause) @catch (string) @string
[(for_statement) (while_statement)] @loop (comment) @comment (expression_statement . (string) @docstring .)
"""
_JAVASCRIPT = """
[(function_declaration) (function_expression) (arrow_function) (method_definition)] @function
(class_declaration) @class [(call_expression) (new_expression)] @call (catch_clause) @catch (comment) @comment
[(string) (template_string)] @string [(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
"""
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NAME = re.compile(r"(?!\d)[\w$]+")
_BINDINGS = {"variable_declarator": "name", "assignment_expression": "left", "pair": "key"}
_BINDINGS |= {"field_definition": "property", "public_field_definition": "name"}
_TAKES_A_REQUEST = re.compile(
    r"(?:async )?(?:function ?)?\((?:_?req(?:uest)?\b[^()]{0,80}, ?(?:res|reply|response)\b|ctx\b)"
)
_LONGEST_CALLEE = 300
REACH = 5000  # characters


@dataclass(frozen=True, eq=False)
class Call:
    module: "Module"
    node: Node
    start: int
    callee: str  # without spaces: `db.session.commit`, or `Pool` for `new Pool()`
    name: str  # its last part

    @property
    def code(self) -> str:
        return self.module.code_of(self.node)

    @property
    def arguments(self) -> list[str]:
        return [self.module.code_of(each) for each in parts_of(self.node.child_by_field_name("arguments"))]

    @property
    def first(self) -> str:
        return next(iter(self.arguments), "")


@dataclass(frozen=True, eq=False)
class Routine:
    """A function with a name, or one that answers a request. Any other callback is part of the routine around it."""

    module: "Module"
    node: Node
    name: str
    start: int
    end: int

    @cached_property
    def body(self) -> Node:
        return self.node.child_by_field_name("body") or self.node

    @cached_property
    def code(self) -> str:
        """Of its body, without comments."""
        return self.module.code_of(self.body)

    @cached_property
    def calls(self) -> list[Call]:
        return self.module.calls_in(self.body)

    @cached_property
    def owner(self) -> Node | None:
        """The class of which it is a method."""
        outer = around(self.node, *CLASSES, *FUNCTIONS)
        return outer if outer and outer.type in CLASSES else None

    @property
    def may_override(self) -> bool:
        """Its class extends another or implements an interface, which may dictate its name and its parameters."""
        return any(part.type in ("class_heritage", "argument_list") for part in parts_of(self.owner))

    @cached_property
    def parameters(self) -> list[str]:
        """As written, with their types and defaults."""
        if lone := self.node.child_by_field_name("parameter"):
            return [self.module.code_of(lone)]
        return [self.module.code_of(each) for each in parts_of(self.node.child_by_field_name("parameters"))]

    @cached_property
    def decorators(self) -> list[str]:
        found, before = [], self.node.prev_named_sibling
        while before and before.type in ("decorator", "comment"):
            found += [self.module.code_of(before)] * (before.type == "decorator")
            before = before.prev_named_sibling
        return found

    @property
    def is_async(self) -> bool:
        return self.module.code.startswith("async", self.start)

    @property
    def label(self) -> str:
        return f"{self.module.field(self.owner, 'name')}.{self.name}".lstrip(".") if self.owner else self.name


class Module:
    def __init__(self, path: str, text: str) -> None:
        """`path` is that of a file in one of `LANGUAGES`. Of a page, only the scripts are read."""
        self.path = path
        self.is_python = language_of(path) == "python"
        self.is_page = language_of(path) in ("vue", "svelte", "html")
        self.text, suffix = scripts_of(text) if self.is_page else (text, suffix_of(path))
        source = _NOT_ASCII.sub("_", self.text).encode()
        grammar = grammar_of(suffix)
        assert grammar
        parser, query = _compiled((grammar.dialect and grammar.dialect(suffix, source)) or grammar, self.is_python)
        self.root = parser.parse(source).root_node
        self._captures = QueryCursor(query).captures(self.root)
        prose = [node.byte_range for kind in ("comment", "docstring") for node in self._captures.get(kind, ())]
        bare = blanked(source, prose).decode()
        self.code = bare if self.text.isascii() else re.sub("_", lambda mark: self.text[mark.start()], bare)

    def nodes(self, kind: str) -> list[Node]:
        """`function`, `class`, `catch`, `loop`, `string`, `comment` or `docstring`, in the order of the text."""
        return sorted(self._captures.get(kind, ()), key=lambda node: node.start_byte)

    def code_of(self, node: Node | None) -> str:
        return self.code[node.start_byte : node.end_byte] if node else ""

    def text_of(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def field(self, node: Node | None, name: str) -> str:
        return self.code_of(node.child_by_field_name(name)) if node else ""

    def line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1

    def node_at(self, position: int) -> Node:
        return self.root.named_descendant_for_byte_range(position, position + 1) or self.root

    def matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Those that begin in code, not within a string."""
        found = pattern.finditer(self.code)
        return (each for each in found if self.node_at(each.start()).type not in ("string_content", "string_fragment"))

    @cached_property
    def calls(self) -> list[Call]:
        calls = []
        for node in self.nodes("call"):
            callee = node.child_by_field_name("function") or node.child_by_field_name("constructor") or node
            start, end = callee.byte_range
            written = "".join(self.code[max(start, end - _LONGEST_CALLEE) : end].split()).replace("?.", ".")
            calls.append(Call(self, node, node.start_byte, written, written.rpartition(".")[2]))
        return calls

    def calls_in(self, node: Node) -> list[Call]:
        starts = self._call_starts
        return self.calls[bisect_left(starts, node.start_byte) : bisect_left(starts, node.end_byte)]

    @cached_property
    def routines(self) -> list[Routine]:
        named = ((node, self._name_of(node)) for node in self.nodes("function"))
        return [
            Routine(self, node, name, node.start_byte, node.end_byte)
            for node, name in named
            if name or _TAKES_A_REQUEST.match(self.code, node.start_byte)
        ]

    def routine_at(self, position: int) -> Routine | None:
        """The innermost."""
        before = self.routines[: bisect_right(self._routine_starts, position)]
        return next((routine for routine in reversed(before) if position < routine.end), None)

    def code_around(self, position: int) -> str:
        """That of the routine there, else of the file, within a reach that keeps a huge one from being read anew."""
        routine = self.routine_at(position)
        start, end = routine.body.byte_range if routine else (0, len(self.code))
        return self.code[max(start, position - REACH) : min(end, position + REACH)]

    @cached_property
    def variables(self) -> dict[str, Node]:
        """The first value that each name is given at the top of the file."""
        found: dict[str, Node] = {}
        for statement in parts_of(self.root):
            for each in parts_of(statement.child_by_field_name("declaration") or statement):
                if each.type in ("assignment", "variable_declarator"):
                    name = self.field(each, "left") or self.field(each, "name")
                    value = each.child_by_field_name("right") or each.child_by_field_name("value")
                    if value and _NAME.fullmatch(name):
                        found.setdefault(name, value)
        return found

    @cached_property
    def _call_starts(self) -> list[int]:
        return [call.start for call in self.calls]

    @cached_property
    def _routine_starts(self) -> list[int]:
        return [routine.start for routine in self.routines]

    def _name_of(self, function: Node) -> str:
        if name := self.field(function, "name"):
            return name
        holder = function.parent
        wrapped = holder and holder.type == "arguments" and holder.named_child_count == 1
        if holder and wrapped and _NAME.fullmatch(self.field(holder.parent, "function")):  # `catchAsync(() => …)`
            holder = holder.parent and holder.parent.parent
        if holder is None or holder.type not in _BINDINGS:
            return ""
        name = self.field(holder, _BINDINGS[holder.type]).rpartition(".")[2].strip("\"'")
        return name if _NAME.fullmatch(name) else ""


def parts_of(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"] if node else []


def statements_of(block: Node | None) -> list[Node]:
    """Without a docstring."""
    return [
        each
        for each in parts_of(block)
        if each.type != "expression_statement" or [part.type for part in each.named_children] != ["string"]
    ]


def around(node: Node, *types: str, within: tuple[str, ...] = ()) -> Node | None:
    """The nearest node of one of these types above it. The search stops at any of `within`."""
    outer = node.parent
    while outer and outer.type not in types:
        outer = None if outer.type in within else outer.parent
    return outer


def holds(outer: Node | None, inner: Node) -> bool:
    return outer is not None and outer.start_byte <= inner.start_byte < outer.end_byte


def is_guarded(node: Node) -> bool:
    """It lies in the body of a `try`."""
    attempt = around(node, "try_statement")
    while attempt and not holds(attempt.child_by_field_name("body"), node):
        attempt = around(attempt, "try_statement")
    return attempt is not None


@cache
def _compiled(grammar: Grammar, is_python: bool) -> tuple[Parser, Query]:
    language = Language(grammar.load())
    return Parser(language), Query(language, _PYTHON if is_python else _JAVASCRIPT)
