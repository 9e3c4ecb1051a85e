"""Read a list of repositories as people type it, or as a spreadsheet or a form saves it."""

import csv
import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.records.portfolio import Candidate
from vetrepo.source.address import parse_address
from vetrepo.text import decode, one_line

Row = Sequence[str]

_MOST_BYTES = 64 << 20
_SHAPE = "Put one folder, archive or git URL on each line, or in a CSV column headed target."
# Of each kind of heading, the likelier words come first.
_TARGET = "target repository repo git github gitlab url link path folder directory submission source location".split()
_NAME = "name candidate applicant student team label project author company id email".split()
_REF = re.compile(r"(?i)(git.?)?((ref|commit|sha|revision|tag|branch)(.?(name|hash|id|or))?[\W_]*)+")
_BULLET = re.compile(r"(?:[-*•]|\d{1,5}[.)])\s+")
_COMMENT = re.compile(r"(?<=\S)\s+#\s.*")
_LINK = re.compile(r'\[[^]]*\]\((\S+)\)|<(\S+)>|=HYPERLINK\("([^"]+)".*', re.IGNORECASE)
_QUOTED = re.compile('["\'“‘`]([^"`]*)["\'”’`]')
_URL_IN_A_LINE = re.compile(r"(.*?)((?:\w+://|git@|github\.com/)[^\s,;|]+)(.*)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "none")


def read_list(path: Path) -> list[Candidate]:
    """A relative path is taken from the list's folder, or else from the working folder. Raises `InputError`."""
    text = _text(path)
    folder = path.absolute().parent
    lines: list[Row] = [[line] for line in text.split("\n")]
    readings = [lines, *(_cells(text, delimiter) for delimiter in ",;\t|")]
    tables = [_Table(rows, folder) for rows in readings]
    table = max(tables, key=lambda table: table.merit)
    if (prose := _Table([_around_a_url(line) for [line] in lines], folder)).merit[0] > table.merit[0]:
        table = prose
    if not any(table.merit[:2]) and (table := next((each for each in tables if each.heading), table)).heading is None:
        first = next((line for line in text.split("\n") if line.strip() and not line.startswith("#")), None)
        found = f"names nothing that exists. It begins: {one_line(first, 80)}" if first else "is empty"
        raise InputError(f"{path} {found}. {_SHAPE}")
    if not (candidates := list(table.candidates())):
        raise InputError(f"{path} has no rows below its heading. {_SHAPE}")
    return candidates


def located(text: str, folder: Path) -> str | None:
    """An address as it stands, or the full path of something that exists."""
    with suppress(InputError):
        if text.startswith("file://") or parse_address(text):
            return text
    spellings = (text, text.replace("\\", "/")) if text else ()
    paths = (os.path.join(base, os.path.expanduser(each)) for base in (folder, "") for each in spellings)  # noqa: PTH111, PTH118
    return next((str(Path(path).resolve()) for path in paths if os.path.exists(path)), None)  # noqa: PTH110 - never raises


class _Table:
    """One way to read the list. The right one is that which finds the most targets."""

    def __init__(self, rows: Sequence[Row], folder: Path) -> None:
        self._folder = folder
        tidy = ([_uncommented(cell, folder) for cell in row] for row in rows)
        self._rows = [row for row in tidy if any(row) and not _is_comment(row)]
        width = max(map(len, self._rows), default=1)
        self._rows = [[*row, *[""] * (width - len(row))] for row in self._rows]
        is_target = [[self._is_target(cell) for cell in row] for row in self._rows]
        # Above the first target lie titles, the heading, and rows whose target is mistyped.
        above = next((number for number, row in enumerate(is_target) if any(row)), len(self._rows))
        headings = [number for number in range(above) if _is_heading(self._rows[number])]
        start = max(reversed(headings), key=lambda number: sum(map(bool, self._rows[number])), default=None)
        self.heading = None if start is None else self._rows[start]
        self._rows = self._rows[0 if start is None else start + 1 :]
        found = [sum(row[column] for row in is_target) for column in range(width)]
        named = _columns(self.heading or (), _TARGET)
        self._target = next((each for each in named if found[each] or not any(found)), found.index(max(found)))
        self._names = [each for each in _columns(self.heading or (), _NAME) if each != self._target]
        self._refs = [column for column, title in enumerate(self.heading or ()) if _REF.fullmatch(title)]
        if self.heading is None and width > 1:
            self._names = [each for each in range(width) if not found[each] and self._tells_apart(each)]
        self.merit = (found[self._target], self.heading is not None and any(found), -width)

    def candidates(self) -> Iterator[Candidate]:
        for row in self._rows:
            if row == self.heading:  # lists that were joined
                continue
            target = row[self._target]
            name = self._name(row)
            if target or name:
                ref = next((row[column] for column in self._refs if row[column]), None)
                yield Candidate(name=one_line(name, 100), target=located(target, self._folder) or target, ref=ref)

    def _name(self, row: Row) -> str:
        parts = [each for each in self._names if self.heading and re.search("(?i)first|last|sur", self.heading[each])]
        return " ".join(row[each] for each in sorted(parts)).strip() or next(
            (row[each] for each in self._names if row[each]), ""
        )

    def _is_target(self, cell: str) -> bool:
        """A URL that holds a separator is a row that was not split."""
        found = located(cell, self._folder) if cell not in (".", "/") else None
        return found is not None and (Path(found).is_absolute() or not re.search(r"[\s,;|]", found))

    def _tells_apart(self, column: int) -> bool:
        cells = [row[column] for row in self._rows if row[column]]
        return len(set(cells)) == len(cells) and all(re.search(r"[^\W\d]", cell) for cell in cells)


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Name a list, or a folder of submissions.") from None
    text = decode(raw)
    if len(raw) > _MOST_BYTES or "\0" in text:
        raise InputError(f"{path} is not a text file. Save a workbook as CSV; unpack an archive and name its folder.")
    return re.sub(r'(?i)\A"?sep=.*\n', "", text).replace("\x1a", "")


def _cells(text: str, delimiter: str) -> list[Row]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def _around_a_url(line: str) -> Row:
    """`Ana: URL` or `URL (Ana)`, as the target and then the name."""
    if not (parts := _URL_IN_A_LINE.fullmatch(cleaned(_COMMENT.sub("", line)))) or line.lstrip().startswith("#"):
        return [line]
    return [parts[2], f"{parts[1]} {parts[3]}".strip(" \t:-–—,;|()")]


def _uncommented(cell: str, folder: Path) -> str:
    """A folder's own name may hold ` # `."""
    is_a_path = "#" in cell and os.path.exists(folder / cleaned(cell))  # noqa: PTH110 - never raises
    return cleaned(cell if is_a_path else _COMMENT.sub("", cell))


def cleaned(cell: str) -> str:
    cell = _INVISIBLE.sub("", cell).strip()
    cell = cell[bullet.end() :] if (bullet := _BULLET.match(cell)) else cell
    if link := _LINK.fullmatch(cell):
        cell = link[link.lastindex or 0]
    if quoted := _QUOTED.fullmatch(cell):
        cell = quoted[1].strip()
    return "" if cell.lower() in _NOTHING or re.fullmatch(r":?[-=]{3,}:?", cell) else cell


def _is_comment(row: Row) -> bool:
    """A lone `#` heads a column of row numbers."""
    return row[0].startswith(("#", "```")) and not (row[0] == "#" and any(row[1:]))


def _is_heading(row: Row) -> bool:
    """A mistyped `repos/ana` is none."""
    return any(not re.search(r"\S[/\\]\S|\d", row[column]) for column in _columns(row, _TARGET))


def _columns(heading: Row, words: Sequence[str]) -> list[int]:
    """Those whose heading holds one of the words, the likeliest first."""
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower() for cell in heading)
    said = [{re.sub("ies$", "y", word).removesuffix("s") for word in re.findall("[a-z]+", cell)} for cell in spaced]
    ranked = [
        (len(said[at]) > 1, rank, at) for rank, word in enumerate(words) for at in range(len(said)) if word in said[at]
    ]
    return list(dict.fromkeys(at for *_, at in sorted(ranked, key=lambda each: (each[1], each[0]))))
