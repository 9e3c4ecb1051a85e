"""A take-home's assignment, cut into requirements by rule, so that every entry is held to the same list."""

import os
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

from vetrepo.errors import InputError
from vetrepo.text import decode, one_line

_MOST = 60


def requirements_in(task: str | os.PathLike[str]) -> tuple[str, ...]:
    """The items of its lists, or with no list its paragraphs. Raises `InputError`."""
    try:
        data = Path(task).expanduser().read_bytes()
    except OSError as error:
        raise InputError(f"--task {task} cannot be read ({error.strerror}). Name the assignment's file.") from None
    if data.startswith((b"%PDF", b"PK\x03\x04")):
        raise InputError(f"--task {task} is not plain text. Save the assignment as text or Markdown.")
    tokens = MarkdownIt("commonmark").disable("code").parse(decode(data).replace("•", "- "))
    paragraphs = [(it, text.content) for it, text in pairwise(tokens) if it.type == "paragraph_open"]
    items = [text for it, text in paragraphs if it.level] or [text for _, text in paragraphs]
    found = [one_line(it.removeprefix("[ ]").removeprefix("[x]").strip(), 500) for it in items if not it.endswith(":")]
    if not 0 < len(found) <= _MOST:
        raise InputError(f"--task {task} has {len(found)} requirements. Give from 1 to {_MOST}, as a list.")
    return tuple(found)
