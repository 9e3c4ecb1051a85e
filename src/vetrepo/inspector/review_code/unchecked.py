"""Results and errors that nothing looks at."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import FUNCTIONS, Call, around, holds, is_guarded
from vetrepo.inspector.review_code.effects import INPUT, is_discarded, is_http
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_READS_STATUS = re.compile(r"raise_for_status|status|\.ok\b|is_success|is_error")
_CATCHES_REJECTIONS = r"express-async-errors|asynchandler|catchasync|express-promise-router"
_LOOKS_UP = re.compile(
    r"(\w+) = (?:await )?[^\n=]*?(?:\.fetchone\(\)|\.first\(\)|\.find\(\(?\w+\)? => [^\n]*"
    r"|\.(?:findById|findOne|findByPk|findUnique|find_one|query\.get)\([^\n]*)"
)
_SURELY_FINDS = re.compile(r"(?i)count\(|sum\(|max\(|session|current_user|req\.user|RETURNING|rowid")
_ANSWERS_WITH_AN_ERROR = re.compile(
    r"(?:return|res\.|HTTPException)(?:[^;\n]|(?<=[(,{])\n){0,160}?"
    r"(?:traceback\.format_exc\(\)|str\((?:e|exc|err)\)|\b(?:e|err|error)\.(?:stack|message)\b)"
)
_FOR_DEVELOPERS = re.compile(r"(?i:development|production|debug|console\.)|Dev\b|[_ ]dev(?:\b|_)")


def ignored_callback_error(code: Review) -> Iterator[Seen]:
    for module in code.back_end:
        for node in module.nodes("function") if not module.is_python else ():
            named = re.match(r"\(?(err|error)\b", module.field(node, "parameters") or module.field(node, "parameter"))
            call = node.parent.parent if node.parent and node.parent.type == "arguments" else None
            is_callback = call and not re.search(r"\.(?:catch|on|once|use|then)$|^$", module.field(call, "function"))
            if named and is_callback and not re.search(rf"\b{named[1]}\b", module.field(node, "body")):
                yield at(module, node.start_byte, module.field(call, "function")[-60:].split()[-1])


def unchecked_result(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls if code.is_self_contained else ():
            is_reply = (
                is_http(call) and call.callee.startswith(("requests.", "httpx.", "fetch")) and module in code.back_end
            )
            is_exit = call.callee in ("subprocess.run", "subprocess.call", "os.system", "spawnSync")
            if not (is_reply or is_exit) or around(call.node, "return_statement", within=FUNCTIONS):
                continue
            nearby = module.code_around(call.start)
            is_dropped = is_discarded(call)
            if is_reply and not _READS_STATUS.search(nearby) and (is_dropped or ".json()" in nearby):
                yield at(module, call.start, call.callee, "HTTP status")
            elif (
                is_exit
                and not re.search(r"check ?=|returncode|\.status|cls|clear", nearby)
                and (is_dropped or ".stdout" in nearby)
            ):
                yield at(module, call.start, call.callee, "exit code")


def unchecked_lookup(code: Review) -> Iterator[Seen]:
    """A record that the client names is used without asking whether there was one."""
    for module, match in code.search(_LOOKS_UP) if code.handlers else ():
        routine, name = module.routine_at(match.start()), match[1]
        if routine is None or routine not in code.served or _SURELY_FINDS.search(routine.code):
            continue
        use = re.search(rf"(.{{0,12}})\b{name}\b(.{{0,2}})", module.code[match.end() : routine.end])
        if not use or not (re.match(r"[.\[]\w|\[[\"']", use[2]) or use[1].endswith("dict(")):
            continue
        is_tried = any(is_guarded(module.node_at(place)) for place in (match.start(), match.end() + use.end()))
        is_tested = re.search(rf"(?:if|not|!|&&|and) ?\(?{name}\b(?![.\[])", routine.code)
        is_vouched_for = any("exist" in route.guards.lower() for route in code.routes_to(code.served[routine]))
        if not (is_tried or is_tested or is_vouched_for):
            yield at(module, match.start(), name)


def unchecked_number(code: Review) -> Iterator[Seen]:
    for call in code.calls("int", "float"):
        is_sent = INPUT.search(call.first) and call.module.routine_at(call.start) in code.served
        is_typed = (
            re.match(r"input\(|(?:sys\.)?argv\[|args\[\d", call.first)
            and code.reachability.is_program
            and code.lacks("valueerror|except exception")
        )
        if (is_sent or is_typed) and not is_guarded(call.node):
            yield at(call.module, call.start, call.name)


def unhandled_rejection(code: Review) -> Iterator[Seen]:
    """Express before version 5 does not catch what an async handler throws."""
    for handler in code.handlers if _uses_express_4(code) and code.lacks(_CATCHES_REJECTIONS) else ():
        holder = handler.node.parent
        is_wrapped = holder and holder.type == "arguments" and holder.named_child_count == 1
        if not handler.is_async or is_wrapped or re.search(r"\btry\b", handler.code):
            continue
        waits = (call for call in handler.calls if call.node.parent and call.node.parent.type == "await_expression")
        if any(_may_reject(code, call) for call in waits):
            yield at(handler.module, handler.start)


def _uses_express_4(code: Review) -> bool:
    lists = (package.get("dependencies") for package in code.contents.packages)
    return any(isinstance(each, dict) and re.match(r"\D*4", str(each.get("express", ""))) for each in lists)


def _may_reject(code: Review, call: Call) -> bool:
    if call.name == "catch":
        return False
    called = code.find(call.module, call.callee)
    return not called or "catch" not in called[0].code or "throw" in called[0].code


def missing_await(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls if "async" in module.code or not module.is_python else ():
            if harm := _harm_of_not_waiting(code, call):
                yield at(module, call.start, "forEach" if call.name == "forEach" else call.callee, harm)


def _harm_of_not_waiting(code: Review, call: Call) -> str:
    module, caller = call.module, call.module.routine_at(call.start)
    if not caller or not is_discarded(call):
        return ""
    if call.name == "forEach" and call.first.startswith("async") and "await" in call.first:
        goes_on = re.search(r"\w", module.code[call.node.end_byte : caller.end])
        return "does not wait for its async callback" if goes_on else ""
    called = next(iter(code.find(module, call.callee)), None)
    if not called or not called.is_async or called.decorators or holds(called.node, call.node):
        return ""
    if module.is_python and call.callee in (call.name, f"self.{call.name}"):
        return "is a coroutine that is never awaited, so it never runs"
    if caller in code.served and call.callee.count(".") < 2 and not re.search(r"\bcatch\b", called.code):
        return "is async and is not awaited, so its failure is an unhandled rejection"
    return ""


def leaked_error_details(code: Review) -> Iterator[Seen]:
    for module, match in code.search(_ANSWERS_WITH_AN_ERROR, code.back_end) if code.handlers else ():
        line = module.code[match.start() : module.code.find("\n", match.end())]
        is_raw = "500" in line or re.search(r"traceback|\.stack", match[0])
        if is_raw and not _FOR_DEVELOPERS.search(module.code[max(0, match.start() - 200) : match.end()]):
            yield at(module, match.start())


def unguarded_parse(code: Review) -> Iterator[Seen]:
    """Of a file or of a client's message, in a program that catches nothing on the way there."""
    for call in code.calls("load", "loads", "parse") if code.reachability.is_program else ():
        routine = call.module.routine_at(call.start)
        if call.callee not in ("json.load", "json.loads", "JSON.parse") or is_guarded(call.node) or not routine:
            continue
        is_outside = call.callee == "json.load" or re.search(
            r"readFile|read_text|\.read\(|^(?:line|body|message|msg|raw|stdout)\b", call.first
        )
        if is_outside and not any(is_guarded(caller.node) for caller in code.calls(routine.name)):
            yield at(call.module, call.start, call.callee)
