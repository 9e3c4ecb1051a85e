"""What the Python frameworks share: functions and classes, their code and their decorators."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from vetrepo.code.python_syntax import parse_python

Function = ast.FunctionDef | ast.AsyncFunctionDef

_KEEPS_NOBODY_OUT = re.compile(
    r"(?:\w+\.)*(?:route|get|post|put|patch|delete|api_view|action|csrf_exempt|exempt|cross_origin|limit|atomic"
    r"|require_(?:POST|http_methods)|swag\w+|extend_schema|expect|marshal_with|response|arguments|staticmethod)(?:\(|$)"
)


@dataclass(frozen=True)
class Module:
    path: str
    tree: ast.Module
    lines: list[str]

    def code_of(self, node: ast.stmt | ast.expr) -> str:
        """Its whole lines."""
        return "\n".join(self.lines[node.lineno - 1 : node.end_lineno])

    def text_of(self, node: ast.expr) -> str:
        """An expression as written, up to the end of its first line."""
        line = self.lines[node.lineno - 1].encode(errors="replace")
        return line[node.col_offset : node.end_col_offset if node.end_lineno == node.lineno else None].decode(
            errors="replace"
        )

    def may_be_guarded(self, node: Function | ast.ClassDef) -> bool:
        """Any decorator that we do not know may be a guard."""
        return any(not _KEEPS_NOBODY_OUT.match(self.text_of(each)[:200]) for each in node.decorator_list)


def modules_holding(pattern: re.Pattern[str], code: Mapping[str, str]) -> Iterator[Module]:
    for path, text in code.items():
        if path.endswith(".py") and pattern.search(text) and (tree := parse_python(text)):
            yield Module(path, tree, text.split("\n"))


def strings_in(node: ast.AST) -> list[str]:
    return [each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)]


def keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((each.value for each in call.keywords if each.arg == name), None)
