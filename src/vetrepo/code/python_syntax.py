"""A target's Python, through the interpreter's own parser. Nothing of it runs."""

import ast
import warnings


def parse_python(text: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):  # about the target's escape sequences
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
