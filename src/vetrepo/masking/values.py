"""Tell a real credential's value from what people write in its place."""

import re
from itertools import pairwise

from vetrepo.masking.positions import is_stock

_PLACEHOLDER = re.compile(
    r"example|sample|dummy|placeholder|change[-_ ]?(?:me|this|it)|replace|insert[-_ ]|enter[-_ ]|your|redacted|fake"
    r"|insecure|unsafe|not[-_ ]?(?:real|secret|so)|foobar|goes[-_ ]?here|[-_ ]here$|todo|xxxx|\*\*\*|\.\.\.|…"
    r"|abcdefg|1234567|0123456|deadbeef|(.)\1{7}",
    re.IGNORECASE,
)
_REFERENCE = re.compile(r"^[$%<\[{(@:#]|\$[{(]|\{\{|\{\w{0,40}\}|<[\w -]{1,40}>|%[s(]|#\{|^ENC[(\[]|^encrypted:")
# An entry in a secret store, as each vendor spells one: an ARN, a path of words, a reference, or a variable's name.
_ENTRY = re.compile(
    r"(?i:arn:[\w-]+:|projects/[^/]+/secrets/|(?:op|sm|vault|ssm|secretsmanager|awssm|gcpsm|ref\+\w+):|@Microsoft\.KeyVault"
    r"|https://[\w-]+\.vault\.).*|/?(?:[A-Za-z][a-z\d_.-]*(?:[A-Z][a-z]+)*/)+[A-Za-z][\w.-]*(?:[#:][\w-]+)?"
    r"|[A-Z][A-Z\d]*(?:_[A-Z][A-Z\d]*)+"
)
_WORDS = re.compile(r"[A-Z][a-z]{2,}|[a-z]{4,}|[A-Z]{4,}(?![a-z])")


def is_placeholder(value: str) -> bool:
    """Also a reference to where the value is kept, and a password that every tutorial uses."""
    return bool(_REFERENCE.search(value)) or asks_to_be_replaced(value) or names_an_entry(value) or is_stock(value)


def asks_to_be_replaced(value: str) -> bool:
    return bool(_PLACEHOLDER.search(value))


def names_an_entry(value: str) -> bool:
    """It tells where a secret is kept. A key in base64 may have slashes too, but no words between them."""
    return bool(_ENTRY.fullmatch(value)) and (":" in value or not any(map(looks_generated, value.split("/"))))


def looks_generated(value: str) -> bool:
    """A machine chose it: it is long, varied, and not a string of words."""
    if len(value) < 16 or len(set(value)) < 10 or not value.isascii() or " " in value or "://" in value:
        return False
    kinds = [character.isdigit() + 2 * character.isupper() for character in value if character.isalnum()]
    changes = sum(one != other for one, other in pairwise(kinds))
    in_words = sum(map(len, _WORDS.findall(value)))
    return changes >= len(value) / 5 and in_words < 0.75 * len(value)
