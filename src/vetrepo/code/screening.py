"""What a file's text shows without a parser: how much logic it holds, and whether it is fit to be read."""

import re
from collections.abc import Sequence

from vetrepo.code.languages import language_of

_HASH_COMMENTS = frozenset({"python", "ruby", "perl", "r", "gdscript"})
_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_PROSE_WITH_HASH = rf"""#[^\n]*|\"\"\"(?s:.*?)(?:\"\"\"|\Z)|'''(?s:.*?)(?:'''|\Z)|{_STRING}"""
# Line by line, or a `/*` in a template could hide all that follows.
_PROSE_WITH_SLASH = rf"/(?<![^\s;{{}}]/)(?:/[^\n\u2028\u2029]*|\*(?m:.*?(?:\*/|$)))|\n[ \t]*+\*[ /].*|{_STRING}"
_BRANCH = r"\b(?:if|elif|elsif|unless|for|foreach|while|case|catch|except)[ (]"
_OPENS_A_FUNCTION = r"\b(?:def|function) +\w+ ?\("
_LOGIC = rf"{_BRANCH}|\b(?:def|func|function|return|lambda)\b|\b(?:fn|fun) |&&|\|\||\) ?=>"
_LONG_LINE, _USUAL_LINE = 200, 30  # characters
_MOST_LINES_PER_LOGIC = 10
_MANY_BRANCHES = 10
_ESCAPING_CODEC = r"(?i)\A(?:[^\n]*\n)?[ \t\f]*#[^\n]*?coding[:=][ \t]*(u(?:tf)?[-_]?7|(?:raw[-_])?unicode[-_]escape)"


def without_prose(text: str, path: str) -> str:
    """Without comments and strings, roughly."""
    return re.sub(_PROSE_WITH_HASH if language_of(path) in _HASH_COMMENTS else _PROSE_WITH_SLASH, "", text)


def branches_in(code: str) -> int:
    return len(re.findall(_BRANCH, code))


def logic_in(code: str) -> int:
    """Its branches, functions and returns. Data and declarations have next to none."""
    return len(re.findall(_LOGIC, code))


def estimated_lines(text: str, path: str) -> int:
    """Of code, as if it were laid out as usual. Padding and data add nothing."""
    code = without_prose(unescaped(text) or text, path)
    lengths = filter(None, map(len, map(str.strip, code.split("\n"))))
    lines = sum(1 if length < _LONG_LINE else length // _USUAL_LINE for length in lengths)
    return min(lines, _MOST_LINES_PER_LOGIC * logic_in(code))


def unescaped(text: str) -> str | None:
    """What Python reads in a file that declares an encoding in which code can pass for a comment."""
    declared = re.match(_ESCAPING_CODEC, text[:500]) if "coding" in text[:500] else None
    return text.encode(errors="replace").decode(declared[1], "replace") if declared else None


def is_binary(text: str) -> bool:
    """A zero byte in a comment does not make it so."""
    return "\0" in text[:8000] and not re.search(r"\b(?:return|function|def|import|const|class) ", text)


def is_minified(text: str, path: str) -> bool:
    """Most of its logic is on long lines. One long string or table does not count."""
    lines = text.split("\n")
    long = [line for line in lines if len(line) >= _LONG_LINE] if max(map(len, lines)) >= _LONG_LINE else []
    if logic_in("\n".join(long)) < 2 * _MANY_BRANCHES:  # the usual answer, at a small part of the cost
        return False
    code = without_prose(text, path)
    crowded = logic_in("\n".join(line for line in code.split("\n") if len(line.strip()) >= _LONG_LINE))
    return crowded >= 2 * _MANY_BRANCHES and 2 * crowded > logic_in(code)


def is_mangled(script: str) -> bool:
    """A minifier has shortened its names and taken out its spaces, as well as joined its lines."""
    crowded = "".join(line for line in script.split("\n") if len(line) >= _LONG_LINE)
    if 2 * len(crowded) <= len(script):
        return False
    names = re.findall(r"[A-Za-z_$][\w$]*", crowded)
    return 5 * sum(len(name) <= 2 for name in names) > len(names) > 3 * crowded.count(" ")


def lost_share(text: str, path: str, functions: Sequence[int], top: int) -> float:
    """Of the branches in a file with a syntax error, those that the parser missed, given the complexities it found."""
    code = "\n".join(line for line in without_prose(text, path).split("\n") if not line.endswith("\\"))  # macros
    logical = (" and ", " or ") if language_of(path) == "python" else (" && ", " || ")
    written = branches_in(code) + sum(map(code.count, logical))
    headless = len(re.findall(_OPENS_A_FUNCTION, code)) > len(functions)  # their bodies pass for top-level code
    lost = written - (sum(functions) - len(functions)) - (0 if headless else top - 1)
    return lost / written if lost >= _MANY_BRANCHES else 0
