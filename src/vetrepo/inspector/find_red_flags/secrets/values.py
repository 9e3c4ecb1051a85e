"""Tell a real credential's value from what people write in its place."""

import re
from itertools import pairwise

_PLACEHOLDER = re.compile(
    r"example|sample|dummy|placeholder|change[-_ ]?(?:me|this|it)|replace|insert[-_ ]|enter[-_ ]|your|redacted|fake"
    r"|insecure|unsafe|not[-_ ]?(?:real|secret|so)|foobar|goes[-_ ]?here|[-_ ]here$|todo|xxxx|\*\*\*|\.\.\.|…"
    r"|abcdefg|1234567|0123456|deadbeef|(.)\1{7}",
    re.IGNORECASE,
)
_REFERENCE = re.compile(r"^[$%<\[{(@:#]|\$[{(]|\{\{|\{\w{0,40}\}|<[\w -]{1,40}>|%[s(]|#\{|^ENC[(\[]|^encrypted:|^op://")
_STOCK_PASSWORD = re.compile(
    r"(?:my|db|the|some|super|top|new|test|dev|user|admin|root|strong|secure|[-_]){0,4}"
    r"(?:p[a@]ss(?:w[o0]r?d)?|pwd?|secret|token|key|admin|root|test|user|guest|postgres|mysql|mongo|redis|bar|tiger|senha)?"
    r"[\d!]{0,6}",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[A-Z][a-z]{2,}|[a-z]{4,}|[A-Z]{4,}(?![a-z])")


def is_placeholder(value: str) -> bool:
    """Also a reference to where the value is kept, and a password that every tutorial uses."""
    return bool(_REFERENCE.search(value) or _PLACEHOLDER.search(value) or _STOCK_PASSWORD.fullmatch(value))


def looks_generated(value: str) -> bool:
    """A machine chose it: it is long, varied, and not a string of words."""
    if len(value) < 16 or len(set(value)) < 10 or not value.isascii() or " " in value or "://" in value:
        return False
    kinds = [character.isdigit() + 2 * character.isupper() for character in value if character.isalnum()]
    changes = sum(one != other for one, other in pairwise(kinds))
    in_words = sum(map(len, _WORDS.findall(value)))
    return changes >= len(value) / 5 and in_words < 0.75 * len(value)
