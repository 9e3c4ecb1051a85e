"""What a file's text shows without a parser: how much logic it holds, and whether it is fit to be read."""

import re

from vetrepo.code.languages import language_of

_HASH_COMMENTS = frozenset({"python", "ruby", "perl", "r", "gdscript"})
_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_PROSE_WITH_HASH = rf"""#[^\n]*|\"\"\"(?s:.*?)(?:\"\"\"|\Z)|'''(?s:.*?)(?:'''|\Z)|{_STRING}"""
_PROSE_WITH_SLASH = rf"/(?<![^\s;{{}}]/)(?:/[^\n\u2028\u2029]*|\*(?s:.*?)(?:\*/|\Z))|{_STRING}"
_BRANCH = r"\b(?:if|elif|elsif|unless|for|foreach|while|case|catch|except)[ (]"
_LOGIC = rf"{_BRANCH}|\b(?:def|func|function|return|lambda)\b|\b(?:fn|fun) |&&|\|\||\) ?=>"
_LONG_LINE = 200  # characters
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
    logic = logic_in(code)
    return max(2 * logic, min(10 * logic, sum(map(bool, map(str.strip, code.split("\n"))))))


def unescaped(text: str) -> str | None:
    """What Python reads in a file that declares an encoding in which code can pass for a comment."""
    declared = re.match(_ESCAPING_CODEC, text[:500]) if "coding" in text[:500] else None
    return text.encode(errors="replace").decode(declared[1], "replace") if declared else None


def is_binary(text: str) -> bool:
    """A zero byte in a comment does not make it so."""
    return "\0" in text[:8000] and not re.search(r"\b(?:return|function|def|import|const|class) ", text)


def is_minified(text: str, path: str) -> bool:
    """Most of its logic is on long lines. One long string or table does not count."""
    if max(map(len, text.split("\n"))) < _LONG_LINE:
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


def lost_share(text: str, path: str, paths_found: int) -> float:
    """Of the branches in a file with a syntax error, those that the parser did not find."""
    written = branches_in(without_prose(text, path))
    lost = written - paths_found
    return lost / written if lost >= _MANY_BRANCHES else 0
