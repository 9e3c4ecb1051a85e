"""A scan's ranking as a terminal table, JSON or CSV. Names and paths are the target's, so they must stay inert text."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from json.encoder import encode_basestring_ascii as quoted
from operator import attrgetter
from typing import TYPE_CHECKING

from vetrepo.records.code import CodeIndex, Function, RiskLevel
from vetrepo.records.files import Role
from vetrepo.report import model_words
from vetrepo.text import counted, one_line

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from vetrepo.records.explanation import Explanation

_ROWS = 20
_LISTED = 3  # of clones, cycles and damaged files, in the terminal
_HEADINGS = "Risk         Paths Cognitive Lines  MI  "
_STYLES = {
    RiskLevel.CRITICAL: "bold red",
    RiskLevel.HIGH: "red",
    RiskLevel.MODERATE: "yellow",
    RiskLevel.LOW: "green",
}
_FUNCTION_FIELDS = tuple(field.name for field in fields(Function))
_figures = attrgetter(*_FUNCTION_FIELDS)
_EXPLANATION_FIELDS = ("explanation", "written_by", "verdict", "trust")
_TEXT_WIDTH = 100
_FILE_FIELDS = ("path", "language", "role", "nloc", "maintainability_index", "health", "syntax_error", "unread_lines")


def as_json(index: CodeIndex, top: int | None = None) -> str:
    """One function or file to a line, so that the result can be searched and compared as text too."""
    lists = {
        "functions": map(_function_json, index.functions[:top]),
        "files": (json.dumps({name: getattr(file, name) for name in _FILE_FIELDS}) for file in index.files),
        "skipped": (json.dumps({"path": each.path, "reason": each.reason}) for each in index.skipped),
    }
    if index.explanations:
        lists["explanations"] = (json.dumps(each.model_dump(mode="json")) for each in index.explanations)
    if index.model:
        lists["model_calls"] = (json.dumps(call.model_dump()) for call in index.model_calls)
    project = {
        "nloc": sum(file.nloc for file in index.files if file.role is Role.PRODUCT),
        "risk_shares": index.risk_shares,
        "left_out": [asdict(each) for each in index.left_out],
        "duplication": asdict(index.duplication) if index.duplication else None,
        "import_cycles": index.import_cycles if index.duplication else None,
    }
    members = [f'"{name}": [\n' + ",\n".join(rows) + "\n]" for name, rows in lists.items()]
    members += [f'"model": {json.dumps(index.model.model_dump())}'] if index.model else []
    return "{\n" + ",\n".join([*members, f'"project": {json.dumps(project)}']) + "\n}\n"


def _function_json(f: Function) -> str:
    """Spelled out because it takes a third of the time of `json.dumps`, and there may be 100,000."""
    cognitive, nesting = ("null", "null") if f.nesting is None else (f.cognitive_complexity, f.nesting)
    return (
        f'{{"name": {quoted(f.name)}, "qualified_name": {quoted(f.qualified_name)}, "file": {quoted(f.file)}, '
        f'"start_line": {f.start_line}, "end_line": {f.end_line}, "complexity": {f.complexity}, '
        f'"cognitive_complexity": {cognitive}, "nloc": {f.nloc}, "parameters": {f.parameters}, "nesting": {nesting}, '
        f'"maintainability_index": {f.maintainability_index}, "risk_score": {f.risk_score}, '
        f'"risk_level": "{f.risk_level!s}", "role": "{f.role!s}"}}'
    )


def as_csv(index: CodeIndex, top: int | None = None) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(_FUNCTION_FIELDS + (_EXPLANATION_FIELDS if index.explanations else ()))
    for values in _explained_rows(index, top) if index.explanations else map(_figures, index.functions[:top]):
        writer.writerow(text_cell(value) if isinstance(value, str) else value for value in values)
    return output.getvalue()


def _explained_rows(index: CodeIndex, top: int | None) -> Iterator[tuple[object, ...]]:
    """Product code is explained first, so an explained function may lie below the `top`. It is listed all the same."""
    place = attrgetter("file", "start_line", "end_line", "complexity")
    explained = {place(each.function): each for each in index.explanations}
    for number, function in enumerate(index.functions):
        if each := explained.get(place(function)):
            trust = (each.trust.verdict, each.trust.trust) if each.trust else (None, None)
            yield (*_figures(function), each.text, each.written_by, *trust)
        elif top is None or number < top:
            yield _figures(function) + (None,) * len(_EXPLANATION_FIELDS)


def text_cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. In some locales a semicolon starts a new cell."""
    first, *rest = one_line(text, 4096).split(";")
    return ";".join(
        f"'{part}" if part.lstrip('" ').startswith(("=", "+", "-", "@")) else part for part in (first, *rest)
    )


def print_table(index: CodeIndex, top: int | None = None, console: "Console | None" = None) -> None:
    """Product code comes first: a long test is not what someone who asks for the riskiest functions is after."""
    from rich.console import Console
    from rich.text import Text

    console = console or Console()
    ranked = sorted(index.functions, key=lambda function: function.role is not Role.PRODUCT)
    shown, rest = ranked[: top or _ROWS], ranked[top or _ROWS :]
    if shown:
        for row in _rows(shown, console.width):
            console.print(row, soft_wrap=True)
        console.print()
    for line in _summary(index, rest):
        console.print(Text(one_line(line, 600)), soft_wrap=True)
    for text in _explanations(index):
        for wrapped in text.wrap(console, min(console.width, _TEXT_WIDTH), overflow="fold"):
            wrapped.rstrip()
            console.print(wrapped, soft_wrap=True)


def _explanations(index: CodeIndex) -> Iterator["Text"]:
    from rich.text import Text

    for number, each in enumerate(index.explanations, 1):
        function = each.function
        yield Text()
        yield Text.assemble(
            (f"{number}. {function.qualified_name} ", "bold"),
            (f"({function.risk_level})", _STYLES[function.risk_level]),
            (f" {function.file}:{function.start_line}", "dim"),
        )
        yield Text(one_line(each.text, 4000))
        yield from (Text(one_line(line, 4000), style) for line, style in (_provenance(each) if index.model else ()))
    if index.explanations:
        yield Text()
        yield Text(model_words.usage(index.model) + "." if index.model else model_words.BY_RULES, "dim")


def _provenance(explanation: "Explanation") -> Iterator[tuple[str, str]]:
    doubt = explanation.trust if explanation.trust and explanation.trust.verdict != "TRUST" else None
    yield f"{model_words.byline(explanation)} {doubt.reason if doubt else ''}", "yellow" if doubt else "dim"
    if flagged := explanation.flagged:
        yield f"Flagged. {model_words.flagged_label(explanation)}: “{flagged.text}”", "red"
        yield f"Polygraph: {model_words.rating(flagged.trust)}. {flagged.trust.reason}", "red"


def _rows(functions: Sequence[Function], width: int) -> Iterator["Text"]:
    """A path is never cut, so that it can be clicked or copied. Where space is short it gets a line of its own."""
    from rich.cells import cell_len
    from rich.text import Text

    names = [one_line(f.qualified_name) + ("" if f.role is Role.PRODUCT else f" ({f.role})") for f in functions]
    places = [f"{one_line(f.file, 4096)}:{f.start_line}" for f in functions]
    name_width = max(map(cell_len, names)) + 2
    room = width - len(_HEADINGS) - max(map(cell_len, places))
    own_line = "\n" + " " * (len(_HEADINGS) if room >= 0 else 4)
    yield Text(_HEADINGS + "Function", "bold")
    for f, name, place in zip(functions, names, places, strict=True):
        cognitive = "-" if f.cognitive_complexity is None else f.cognitive_complexity
        gap = " " * (name_width - cell_len(name)) if room >= name_width else own_line
        yield Text.assemble(
            (f"{int(f.risk_score):3} {f.risk_level:8}", _STYLES[f.risk_level]),
            f" {f.complexity:5} {cognitive:>9} {f.nloc:5} {f.maintainability_index:3.0f}  {name}",
            gap,
            (place, "dim"),
        )


def _summary(index: CodeIndex, not_shown: Sequence[Function]) -> Iterator[str]:
    lines = sum(file.nloc for file in index.files)
    yield (
        f"{counted(len(index.functions), 'function')} in {counted(len(index.files), 'file')}, "
        f"{counted(lines, 'line')} of code." + (" --top N lists more." if not_shown else "")
    )
    if index.functions:
        yield "Paths is cyclomatic complexity. MI is the maintainability index, where 100 is best."
    if any(index.risk_shares.values()):
        shares = ", ".join(f"{share:.0%} {level}" for level, share in index.risk_shares.items())
        yield f"Product code by risk: {shares}."
    risky = (RiskLevel.CRITICAL, RiskLevel.HIGH)
    if others := Counter(each.role for each in not_shown if each.role is not Role.PRODUCT and each.risk_level in risky):
        listed = ", ".join(f"{count:,} in {role} code" for role, count in others.most_common())
        yield f"Also High or Critical: {listed}."
    yield from _deep_summary(index)
    if damaged := [file.path for file in index.files if file.syntax_error]:
        yield f"Measured in part, because of syntax that the parser could not read: {_some(damaged)}."
    if index.left_out:
        yield "Not measured as product, with its share of all the code by size:"
    for each in index.left_out:
        largest = _some([file.path for file in each.largest], each.files)
        yield f"- {share(each.percent)} {each.kind} ({each.reason}): {largest}"
    if reasons := Counter(each.reason for each in index.skipped):
        listed = ", ".join(f"{reason} ({count:,})" for reason, count in reasons.most_common())
        yield f"Left out: {listed}. --format json names each."


def share(percent: float) -> str:
    return f"{percent:.0f}%" if percent >= 1 else "under 1%"


def _deep_summary(index: CodeIndex) -> Iterator[str]:
    if not index.duplication:
        return
    yield f"Duplication: {index.duplication.share:.1%} of product lines."
    for clone in index.duplication.clones[:_LISTED]:
        yield f"- {clone.lines} lines at {_some([f'{copy.path}:{copy.start_line}' for copy in clone.copies])}"
    yield f"Import cycles: {len(index.import_cycles) or 'none'}."
    for cycle in index.import_cycles[:_LISTED]:
        yield f"- {_some(cycle)}"


def _some(names: Sequence[str], total: int = 0) -> str:
    more = (total or len(names)) - _LISTED
    return ", ".join(names[:_LISTED]) + (f" and {more:,} more" if more > 0 else "")
