"""How a test is switched off with no condition, in each language whose runners cannot be told to ignore that."""

import re

from vetrepo.code.languages import language_of

EXPECTS_TO_FAIL = re.compile(r"\b(?:it|test)(?:\.\w+)?\.(?:failing|fails)\b")

_TITLE = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`]*`)"""
_BLOCK = r"(?<![.\w])(?:it|test|describe|context|suite|specify)"
_JAVASCRIPT = (
    (rf"({_BLOCK}(?:\.\w+)?)\.(?:skip|only|failing|fails|skipIf\(true\)|runIf\(false\))(?=\s*[(.`])", r"\1"),
    (rf"({_BLOCK})\.todo(?=\({_TITLE}\s*,)", r"\1"),
    (r"(?<![.\w])[xf](it|test|describe|context)(?=[(.])", r"\1"),
    (rf"({_BLOCK}\({_TITLE}\s*,\s*\{{\s*)(?:skip|todo|fails|expectFailure)\s*:\s*(?:true|{_TITLE})\s*,?", r"\1"),
    (rf"((?:function\s*\w*\([^()]*\)|=>)\s*\{{\s*)(?:return )?\w+\.(?:skip|todo)\({_TITLE}?\);?", r"\1"),
)
# Each is a pattern, and what takes its place.
_SWITCHES: dict[str | None, tuple[tuple[str, str], ...]] = {
    "javascript": _JAVASCRIPT,
    "typescript": _JAVASCRIPT,
    "go": ((r"(?m)^\t\w+\.Skip(?:Now|f)?\(.*\)$", ""),),  # one tab deep, so under no `if`
    "rust": ((r"#\[ignore\b[^\]]*\]", ""),),
    "java": ((rf"@(?:[\w.]+\.)?(?:Disabled|Ignore)\b(?:\((?:value\s*=\s*)?{_TITLE}?\))?", ""),),
}


def switched_on(path: str, text: str) -> tuple[str, int]:
    """The text without its switches, and how many there were."""
    found = 0
    for pattern, replacement in _SWITCHES.get(language_of(path), ()):
        text, count = re.subn(pattern, replacement, text)
        found += count
    return text, found
