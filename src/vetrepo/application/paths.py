"""URL paths, however a framework spells their parameters."""

import re
from itertools import zip_longest

from vetrepo.code.facts import Call, Node, Operation, Other, constant, parts

HOLE = "{}"  # a piece that is only known when the program runs
_PARAMETER = re.compile(
    r"\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)|<(?:[^<>:]+:)?(\w+)>|:(\w+)(?:\([^()]*\)|\{[^{}]*\})?\??"
    r"|\[\[?(\w+)(?:=\w+)?\]\]?|\{(?:int:|str:|uuid:|slug:)?(\w+)(?::[^{}]*)?\}|\([^()]*\)"
)
_THE_REST = re.compile(r"\[\[?\.\.\.\w*\]\]?|<path:\w+>|\{\w+:path\}|\{?\*\w*\}?|:?\w*\(\.\*\)\*?|\.\*")


def text_of(value: Node) -> str:
    """With a hole for each piece that is not known. A setting with a fallback is taken to have that value."""
    return "".join(piece if isinstance(piece, str) else _fallback(piece) for piece in parts(value))


def _fallback(value: Node) -> str:
    origin = value.origin
    if isinstance(origin, Call) and origin.callee.matches("os.getenv", "os.environ.get"):
        value = origin.argument(1, "default") or value
    elif isinstance(origin, Operation) and origin.operator == "or":
        value = origin.operands[-1]
    found = constant(value, usual=True)
    return found if isinstance(found, str) else HOLE


def is_a_path(value: Node) -> bool:
    origin = value.origin
    return text_of(value) != HOLE or (isinstance(origin, Other) and origin.kind == "regex")


def joined(prefix: str, path: str) -> str:
    path = path.removeprefix("^").removesuffix("$").lstrip("/")
    path = path.removesuffix("?") if path.endswith("/?") else path
    prefix = prefix.removeprefix("^").strip("/")
    return "/" + "/".join(filter(None, (prefix, path)))


def template(path: str) -> str:
    """`/items/{id}`, with `*` for all the rest."""
    plain = _PARAMETER.sub(lambda it: "{" + "".join(filter(None, it.groups())) + "}", _THE_REST.sub("*", path))
    return "/" + plain.strip("/")


def fits(pattern: str, path: str, *, is_prefix: bool = False) -> bool:
    """Whether a request for the path may be one for the pattern. Both are templates."""
    for wanted, given in zip_longest(*(filter(None, it.split("/")) for it in (pattern, path))):
        if wanted is None:
            return is_prefix
        if "*" in wanted:
            return (given or "").startswith(wanted.partition("*")[0].partition("{")[0].partition("(")[0])
        if given is None or not (wanted == given or "{" in wanted + given):
            return False
    return True
