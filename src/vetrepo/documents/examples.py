"""The code blocks of a README, as someone would copy them."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import read_readme

Language = Literal["shell", "python", "doctest", "javascript"]

_LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(("sh", "bash", "shell", "zsh", "console", "shell-session", "terminal", "text", ""), "shell"),
    **dict.fromkeys(("python", "py", "python3"), "python"),
    **dict.fromkeys(("javascript", "js", "mjs", "cjs", "node"), "javascript"),
}


@dataclass(frozen=True)
class CodeExample:
    language: Language
    code: str  # of shell, one command
    line: int
    lead: str  # the prose before it


def examples_in(path: str, text: str) -> Iterator[CodeExample]:
    lines, readme = text.split("\n"), read_readme(path, text)
    for block in _blocks(readme.passages if readme else [], lines):
        first, code = block[0], textwrap.dedent("\n".join(lines[block[0].line - 1 : block[-1].line]))
        language = _LANGUAGES.get(first.language or "")
        if code.startswith(">>> "):
            yield CodeExample("doctest", code, first.line, first.paragraph)
        elif language == "shell" and code.startswith(("import ", "from ")):
            yield CodeExample("python", code, first.line, first.paragraph)
        elif language == "shell":
            yield from (CodeExample("shell", it, first.line + at, first.paragraph) for at, it in _commands(code))
        elif language:
            yield CodeExample(language, code, first.line, first.paragraph)


def _blocks(passages: list[Passage], lines: list[str]) -> list[list[Passage]]:
    blocks: list[list[Passage]] = []
    for it in (it for it in passages if it.language is not None and it.text.strip()):
        if not blocks or "".join(lines[blocks[-1][-1].line : it.line - 1]).strip():
            blocks.append([])
        blocks[-1].append(it)
    return blocks


def _commands(code: str) -> Iterator[tuple[int, str]]:
    """Where some lines have a prompt, the others are what was printed."""
    lines = code.split("\n")
    has_prompts = any(it.startswith("$ ") for it in lines)
    for at, line in enumerate(lines):
        is_continued = at and lines[at - 1].endswith("\\")
        if line.strip() and not is_continued and line.startswith("$ ") == has_prompts:
            end = next((last for last in range(at, len(lines)) if not lines[last].endswith("\\")), at)
            yield at, "\n".join(lines[at : end + 1]).removeprefix("$ ").strip()
