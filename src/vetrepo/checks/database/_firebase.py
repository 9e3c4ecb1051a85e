"""Reads Firebase's security rules."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import json5


@dataclass(frozen=True)
class Allow:
    path: str  # with `*` for one name, and `**` for all below
    methods: frozenset[str]
    condition: str  # without spaces
    line: int | None


def realtime_rules(text: str) -> Iterator[Allow]:
    with suppress(ValueError, RecursionError):
        yield from _below(json5.loads(text), ())


def _below(rules: object, path: tuple[str, ...]) -> Iterator[Allow]:
    for key, value in rules.items() if isinstance(rules, dict) else ():
        if key in (".read", ".write"):  # a right holds for all that lies below
            condition = str(value).lower().replace(" ", "").replace("!==", "!=").replace("auth", "request.auth")
            yield Allow("/".join((*path[1:], "**")), frozenset([key[1:]]), condition, None)
        else:
            yield from _below(value, (*path, "*" if key.startswith("$") else key))


def match_rules(text: str) -> Iterator[Allow]:
    """Those of Firestore and of Storage. A function that only returns something stands for that."""
    tokens = _tokens(text)
    words = [word for word, _ in tokens]
    functions = {
        f"{words[at + 1]}()": _until(words[at + 6 :], ";", "}")
        for at, word in enumerate(words)
        if word == "function" and words[at + 2 : at + 6] == ["(", ")", "{", "return"]
    }
    blocks: list[str] = []
    for at, (word, line) in enumerate(tokens):
        if word == "{":
            blocks.append(words[at - 1] if words[at - 2] == "match" else "")
        elif word == "}":
            del blocks[-1:]
        elif word == "allow":
            methods, _, condition = _until(words[at + 1 :], ";", "}", "allow", "match").partition(":if")
            for call, body in functions.items():
                condition = condition.replace(call, f"({body})" if "||" in body else body)
            path = "".join(blocks).removeprefix("/databases/*/documents").removeprefix("/b/*/o").strip("/")
            yield Allow(path, frozenset(methods.split(",")), condition or "true", line)


def _until(words: list[str], *ends: str) -> str:
    return "".join(words[: next((at for at, word in enumerate(words) if word in ends), None)])


def _tokens(text: str) -> list[tuple[str, int]]:
    first, *rest = "\n".join(line.partition("//")[0] for line in text.splitlines()).split("/*")
    text = first + "".join(
        "\n" * hidden.count("\n") + shown for hidden, _, shown in (it.partition("*/") for it in rest)
    )
    found = []
    for number, line in enumerate(text.splitlines(), 1):
        start, *wildcards = line.split("/{")
        ends = (it.partition("}") for it in wildcards)
        lexer = shlex.shlex(start + "".join(("/**" if "**" in name else "/*") + after for name, _, after in ends))
        lexer.wordchars, lexer.quotes, lexer.commenters = lexer.wordchars + "/*.-", "", ""
        found += [(word, number) for word in lexer]
    return found
