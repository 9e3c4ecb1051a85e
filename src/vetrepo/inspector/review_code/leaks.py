"""Files and connections that are opened and not closed."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import FUNCTIONS, REACH, Call, around
from vetrepo.inspector.review_code.effects import is_connection
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_BORROWS = ("pool.connect", "pool.getConnection", "pool.getconn", "smtplib.SMTP", "socket.socket")
_CONSUMES = re.compile(r"(?:load|dump|[rR]eader)$")


def leaked_handle(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls:
            is_file = (call.callee == "open" and module.is_python) or call.callee == "fs.openSync"
            is_link = is_connection(call) and call.name in ("connect", "createConnection")
            connects = is_link or call.callee in _BORROWS or _opens_a_connection(code, call)
            if (is_file or (connects and module.routine_at(call.start))) and (how := _leak(call)):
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


def _leak(call: Call) -> str:
    """How what the call opens is left open, or nothing."""
    module, holder = call.module, call.node.parent
    holder = holder.parent if holder and holder.type == "await_expression" else holder
    is_managed = around(call.node, "with_clause", "return_statement", within=FUNCTIONS)
    if holder is None or (is_managed and holder.type not in ("attribute", "argument_list")):
        return ""
    if holder.type in ("assignment", "variable_declarator"):
        return _leak_through(call, module.field(holder, "left") or module.field(holder, "name"))
    is_used_at_once = holder.type == "attribute" and module.field(holder, "attribute") != "close"
    is_loaded = holder.type == "argument_list" and _CONSUMES.search(module.field(holder.parent, "function"))
    is_dropped = is_used_at_once or is_loaded or holder.type == "for_statement"
    return "never closed" if is_dropped and not around(call.node, "with_clause") else ""


def _leak_through(call: Call, name: str) -> str:
    module, held = call.module, re.escape(name)
    if "." in name or "[" in name:
        is_a_kept_file = name.startswith("self.") and call.callee == "open"
        return "never closed" if is_a_kept_file and "close" not in module.code else ""
    routine = module.routine_at(call.start)
    after = module.code[call.start : routine.end if routine else None]
    escapes = (
        rf"(?:return|yield|=|:) ?\(?{held}\b(?!\.)|(?:append|add|push|[A-Z]\w+)\([^)]*\b{held}\b(?!\.)"
        rf"|global .*\b{held}\b"
    )
    if len(after) > 4 * REACH or re.search(escapes, module.code_around(call.start)):
        return ""
    closes = rf"{held}\.(?:close|release|end|quit)\b|(?:close|closing|closeSync|putconn)\({held}\b|with {held}\b"
    if not (closed := re.search(closes, after)):
        return "never closed"
    before = after[: closed.start()]
    leaves_early = re.search(r"(?m)^[ \t]*(?:return|raise|throw|abort)\b", before)
    is_seen_to = "finally" in after or f"({name})" in before
    return "left open by an early return" if leaves_early and not is_seen_to else ""
