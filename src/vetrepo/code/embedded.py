"""Takes the code out of pages, components and notebooks. Each line keeps the number that it has in the file."""

import json
import re
from collections.abc import Iterator
from typing import Any

from vetrepo.code.reading import LeftOutError
from vetrepo.code.screening import is_mangled

_OPENING = re.compile(r"""<!--|<script(?=[\s>])((?:"[^"]*"|'[^']*'|[^>])*+)>?""", re.IGNORECASE)
_CLOSING = re.compile(r"</script\s*>|\Z", re.IGNORECASE)
_COMMENT_END = re.compile(r"-->|\Z")
_KIND = re.compile(r"""(?<![\w-])(?:lang|type)\s*=\s*["']?(?:text/|application/)?([\w/+-]*)""", re.IGNORECASE)
_TEMPLATE_TAG = re.compile(r"\{%.{0,200}?%\}|(?<!\w=)\{\{.{0,200}?\}\}|<[%?].{0,200}?[%?]>")  # filled in by a server
_COMMENT = re.compile(  # Svelte's `{#if}` is none
    r"<!--.*?(?:-->|\Z)|\{#[^\n]{0,2000}?#\}|\{% ?comment\b.*?(?:endcomment ?%\}|\Z)|<%#.*?(?:%>|\Z)", re.DOTALL
)
_SCRIPT_SUFFIXES = {
    **dict.fromkeys(("", "js", "jsx", "javascript", "ecmascript", "module", "babel"), "js"),
    **dict.fromkeys(("ts", "typescript"), "ts"),
    "tsx": "tsx",
}

_CELL_SOURCE = re.compile(r'^[ \t]*"source": ?[\["]', re.MULTILINE)
_MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?(?:%[a-zA-Z%]|![^=]).*|^[\w.]+\?\??$", re.MULTILINE)
_MAGICS_AROUND_PYTHON = ("%%time", "%%capture", "%%prun")


def scripts_of(page: str) -> tuple[str, str]:
    """The scripts of an HTML, Vue or Svelte file, and the suffix of their language."""
    parts, suffix, position = [], "js", 0
    for start, end, kind in _scripts(page):
        if is_mangled(page[start:end]):  # a pasted library or tracking snippet
            continue
        parts += ["\n" * page.count("\n", position, start) or " ", _TEMPLATE_TAG.sub(_stand_in, page[start:end])]
        suffix, position = max(suffix, kind), end  # "tsx" reads "ts", which reads "js"
    return "".join(parts), suffix


def without_comments(page: str) -> str:
    """Of HTML and of the usual template languages."""
    return _COMMENT.sub(lambda it: "\n" * it[0].count("\n"), page)


def _stand_in(tag: re.Match[str]) -> str:
    return "" if tag[0].startswith("{%") else "_"


def _scripts(page: str) -> Iterator[tuple[int, int, str]]:
    position = 0
    while opening := _OPENING.search(page, position):
        is_comment = opening[1] is None
        closing = (_COMMENT_END if is_comment else _CLOSING).search(page, opening.end())
        assert closing  # the end of the page closes anything
        position = closing.end()
        if not is_comment:
            kind = _KIND.search(opening[1])
            if suffix := _SCRIPT_SUFFIXES.get(kind[1].lower() if kind else ""):
                yield opening.end(), closing.start(), suffix


def cells_of(notebook: str) -> tuple[str, str]:
    """The code cells of a Jupyter notebook, and the suffix of their language."""
    try:
        document = json.loads(notebook)
        language = document.get("metadata", {}).get("language_info", {})
        suffix = language.get("file_extension", ".py").lstrip(".").lower()
        cells = [_cell_code(cell, suffix) for cell in document["cells"]]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise LeftOutError("not a readable notebook") from None
    # Jupyter saves one line of source per line of JSON. A notebook saved otherwise is numbered cell after cell.
    openings = [found.start() for found in _CELL_SOURCE.finditer(notebook)]
    if len(openings) != len(cells):
        openings = [0] * len(cells)
    lines: list[str] = []
    row = position = 0
    for opening, cell in zip(openings, cells, strict=True):
        row, position = row + notebook.count("\n", position, opening), opening
        if cell:
            lines += [""] * (row + 1 - len(lines) if opening else 0) + cell.removesuffix("\n").split("\n")
    return "\n".join(lines) + "\n", suffix


def _cell_code(cell: dict[str, Any], suffix: str) -> str:
    source = "".join(cell.get("source", "")).replace("\r", "") if cell["cell_type"] == "code" else ""
    if suffix != "py":
        return source
    if source.startswith("%%") and not source.startswith(_MAGICS_AROUND_PYTHON):
        return ""
    return _MAGIC.sub(lambda magic: f"{magic[1]}pass" if magic[1] else "", source)
