"""Files and connections that are opened and not closed."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import FUNCTIONS, REACH, Call, around
from vetrepo.inspector.review_code.effects import is_connection
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at


def leaked_handle(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls:
            is_file = (call.callee == "open" and module.is_python) or call.callee == "fs.openSync"
            is_link = is_connection(call) and call.name in ("connect", "createConnection")
            is_borrowed = call.callee in (
                "pool.connect",
                "pool.getConnection",
                "pool.getconn",
                "smtplib.SMTP",
                "socket.socket",
            )
            connects = (is_link or is_borrowed or _opens_a_connection(code, call)) and module.routine_at(call.start)
            if (is_file or connects) and (how := _leak(code, call)):
                yield at(module, call.start, "a file" if is_file else "a connection", how)


def _opens_a_connection(code: Review, call: Call) -> bool:
    """Through a function of the project's that does only that."""
    found = code.find(call.module, call.callee) if re.search(r"(?i)conn|db", call.name) else []
    fresh = (
        found
        and any(map(is_connection, found[0].calls))
        and re.search(r"return (?:\w*conn\w*|db|\w+\.connect\(.*)$", found[0].code.rstrip())
    )
    return (
        bool(fresh)
        and call.module.is_python
        and not re.search(r"\bg\.|global |local|cache", found[0].code + "".join(found[0].decorators))
    )


def _leak(code: Review, call: Call) -> str:
    module, parent = call.module, call.node.parent
    parent = parent.parent if parent and parent.type == "await_expression" else parent
    if parent is None or (
        around(call.node, "with_clause", "return_statement", within=FUNCTIONS)
        and parent.type not in ("attribute", "argument_list")
    ):
        return ""
    if parent.type not in ("assignment", "variable_declarator"):
        used_at_once = parent.type == "attribute" and module.field(parent, "attribute") != "close"
        loaded = parent.type == "argument_list" and re.search(
            r"(?:load|dump|[rR]eader)$", module.field(parent.parent, "function")
        )
        return (
            "never closed"
            if (used_at_once or loaded or parent.type == "for_statement") and not around(call.node, "with_clause")
            else ""
        )
    name = module.field(parent, "left") or module.field(parent, "name")
    closes = (
        rf"{re.escape(name)}\.(?:close|release|end|quit)\b|(?:close|closing|closeSync"
        rf"|putconn)\({re.escape(name)}\b|with {re.escape(name)}\b"
    )
    if "." in name or "[" in name:
        return (
            "never closed" if name.startswith("self.") and call.callee == "open" and "close" not in module.code else ""
        )
    after = module.code[call.start : routine.end if (routine := module.routine_at(call.start)) else None]
    if len(after) > 4 * REACH:
        return ""
    escapes = re.search(
        rf"(?:return|yield|=|:) ?\(?{re.escape(name)}\b(?!\.)|(?:append|add|push"
        rf"|[A-Z]\w+)\([^)]*\b{re.escape(name)}\b(?!\.)|global .*\b{re.escape(name)}\b",
        module.code_around(call.start),
    )
    if not (closed := re.search(closes, after)):
        return "" if escapes else "never closed"
    leaves_early = re.search(r"^[ \t]*(?:return|raise|throw|abort)\b", after[: closed.start()], re.MULTILINE)
    return (
        "left open by an early return"
        if leaves_early
        and not escapes
        and "finally" not in after
        and not re.search(rf"\({re.escape(name)}\)", after[: closed.start()])
        else ""
    )
