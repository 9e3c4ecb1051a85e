import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import is_self_contained
from vetrepo.checks.hazards._user_input import input_label, inputs_in, loses_text, unchecked_input
from vetrepo.code.facts import Call, Literal, Node, Object, Operation, Parameter, Template, parts, upstream
from vetrepo.records.assessment import Severity

_RUN = ("execute", "executescript", "exec", "query", "prepare", "run", "raw", "fetch", "read_sql")
_BUILT = tuple(f"sqlalchemy*.{it}()*" for it in ("select", "insert", "update", "delete"))  # these bind their values
_STATEMENT = re.compile(r"(?is)\s*(?:select\s.*\sfrom|insert\s+(?:or \w+ )?into|update\s.*\sset|delete\s+from)\s")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    sinks = {it.call: it.value for it in app.sinks("sql")}
    sinks |= {it: it.arguments[0] for it in app.facts.calls_named(*_RUN) if it.arguments and _is_sql(it.arguments[0])}
    for call, given in (it for it in sinks.items() if not (it[0].is_tagged or it[1].matches(*_BUILT))):
        value = given.member("sql") or given.member("text") or given
        if value.file.is_compiled and isinstance(value.origin, Object):  # GORM binds a map's values
            continue
        if flow := unchecked_input(app, value):
            yield at(call, input_label(flow))
        elif (
            is_self_contained(code)
            and not inputs_in(app, value)
            and (hole := next(filter(_is_free_text, _quoted(value)), None))
        ):
            yield at(call, f"`{hole.text}`", severity=Severity.MEDIUM)


def _texts(value: Node) -> Iterator[list[str | Node]]:
    built = (
        it.node for it in upstream(value, loses_text) if isinstance(it.node, Literal | Template | Operation | Call)
    )
    return map(parts, built)


def _is_sql(value: Node) -> bool:
    return any(_STATEMENT.match("".join(it if isinstance(it, str) else "?" for it in text)) for text in _texts(value))


def _quoted(value: Node) -> Iterator[Node]:
    """What is put between quotation marks is data, where a bare hole may be a table's name or a number."""
    for text in _texts(value):
        before = ""
        for piece in text:
            if isinstance(piece, str):
                before += piece
            elif before.count("'") % 2:
                yield piece


def _is_free_text(hole: Node) -> bool:
    """It comes from a caller or from outside, and not only from the code's own literals."""
    sources = [it.node for it in upstream(hole, lambda node: isinstance(node, Call) and "escape" in node.name)]
    is_unknown = any(
        isinstance(it, Parameter) and it.function and it.function.name and not it.function.callers for it in sources
    )
    is_outside = any(it.matches("input()", "sys.argv", "process.argv", "*.parse_args()", "open()") for it in sources)
    return (is_unknown or is_outside) and not loses_text(hole.origin)
