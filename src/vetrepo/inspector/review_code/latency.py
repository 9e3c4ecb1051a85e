"""What makes a request slow, or makes every other request wait."""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from vetrepo.code.outline import Call, Module, Routine, around, holds
from vetrepo.inspector.review_code.effects import (
    READS_A_FILE,
    SQL,
    is_discarded,
    is_http,
    is_query,
    is_sleep,
    is_spawn,
)
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_COMPREHENSIONS = ("list_comprehension", "dictionary_comprehension", "set_comprehension", "generator_expression")
_REPEAT = ("for_statement", "for_in_statement", *_COMPREHENSIONS)
_NAMED_FUNCTIONS = ("function_definition", "function_declaration", "method_definition")
_HEAVY = re.compile(
    r"Image\.open|sharp|Jimp\.read|cv2\.\w+|pdfkit\.\w+|PDFDocument|canvas\.Canvas|puppeteer\.launch"
    r"|(?:pd|pandas)\.read_\w+|(?:joblib|torch|pickle|spacy)\.load|zipfile\.ZipFile|plt\.savefig"
)
_HANDED_OFF = re.compile(
    r"Thread\(|\.delay\(|\.submit\(|add_task\(|setImmediate|setTimeout\((?!r)|enqueue|create_task"
    r"|to_thread|run_in_executor"
)
_LOOPS_OVER = re.compile(r"for\b[^\n]*? (?:in|of) ([\[(]|[\w.]+(?=\s*[):]))")
_BLOCKS_IN_PYTHON = re.compile(r"time\.sleep|requests\.\w+|subprocess\.(?:run|call|check_\w+)|sqlite3\.connect")
_LIMITS_REQUESTS = r"rate.?limit|limiter|throttl|\b429\b|limit_req|slowapi|slow-down"


def _loop_around(call: Call) -> Node | None:
    """One over data, which runs the call once for each item."""
    module, node = call.module, call.node
    while outer := around(node, *_REPEAT, "call_expression", within=_NAMED_FUNCTIONS):
        node = outer
        if outer.type == "call_expression":
            maps = module.field(outer, "function").endswith((".map", ".forEach"))
            if maps and holds(outer.child_by_field_name("arguments"), call.node):
                return outer
        elif holds(outer.child_by_field_name("body"), call.node) and not _has_a_fixed_length(module, outer):
            return outer
    return None


def _has_a_fixed_length(module: Module, loop: Node) -> bool:
    """It counts attempts, or goes through a list that the code or the configuration spells out."""
    heading = module.code_of(loop).partition("\n")[0]
    if re.match(r"(?i)for.*(?:attempt|retr|tries)", heading):
        return True
    if not (over := _LOOPS_OVER.match(heading)):
        return False
    spelled_out = rf"\b{re.escape(over[1])} = (?:\[\s*[\d\"']|\w*(?i:config|settings)\.)"
    return over[1] in "[(" or bool(re.search(spelled_out, module.code_around(loop.start_byte)))


def _once_per_item(code: Review, routines: list[Routine], does: Callable[[Call], bool]) -> Iterator[Call]:
    for routine in routines:
        for call in routine.calls:
            if (
                routine.module.routine_at(call.start) is routine
                and (does(call) or _leads_to(code, call, does))
                and _loop_around(call)
            ):
                yield call
                break


def _leads_to(code: Review, call: Call, does: Callable[[Call], bool]) -> bool:
    return any(
        does(inner)
        for found in code.find(call.module, call.callee)
        for each in code.reach(found)[:4]
        if not any("cache" in decorator for decorator in each.decorators)
        for inner in each.calls
    )


def _running(code: Review) -> list[Routine]:
    """Those whose speed matters: not set-up, and not in a library or a browser."""
    if not code.reachability.is_program:
        return []
    chosen = (
        each
        for module in code.back_end
        if not re.search(r"migrat|seed|scripts?/", module.path)
        for each in module.routines
    )
    return [each for each in chosen if not re.search(r"(?i)init|seed|migrat|setup|populate", each.name)]


def query_in_loop(code: Review) -> Iterator[Seen]:
    for call in _once_per_item(code, _running(code), is_query):
        yield at(call.module, call.start, call.callee[-60:])


def call_in_loop(code: Review) -> Iterator[Seen]:
    for does, what in (
        (is_http, "makes an HTTP request"),
        (is_spawn, "starts a new process"),
        (_sends_mail, "sends an email"),
        (_rereads, "reads or rewrites a whole file"),
    ):
        for call in _once_per_item(code, _running(code) if code.service or len(code.readable) < 12 else [], does):
            if (loop := _loop_around(call)) and (loop.type != "call_expression" or does is _rereads):
                yield at(call.module, call.start, call.callee[-60:], what)


def _sends_mail(call: Call) -> bool:
    return call.callee in ("smtplib.SMTP", "smtplib.SMTP_SSL", "mail.send", "send_mail") or call.callee.endswith(
        ".sendMail"
    )


def _rereads(call: Call) -> bool:
    is_fixed = re.match(r"(?:\w+\.)?[A-Z_]+$|[\w.(, ]*[\"'][\w/.]+\.json[\"']\)?$", call.first)
    if re.fullmatch(r"[A-Z_]+\.(?:read|write)_text", call.callee):
        return True
    return (
        bool(is_fixed)
        and call.name in ("open", "readFileSync", "writeFileSync")
        and not re.search("[\"']a[\"']", call.code)
    )


def slow_work_in_request(code: Review) -> Iterator[Seen]:
    for routine, handler in code.served.items():
        is_handed_off = _HANDED_OFF.search(handler.code) or _HANDED_OFF.search(routine.code)
        if is_handed_off or handler.module in code.dead or _is_never_awaited(code, routine):
            continue
        kinds = {what: call for call in reversed(routine.calls) if (what := _slow_work(call)) and _holds_up(call)}
        for what, call in kinds.items():
            through = f" (in `{routine.label}`)" if routine is not handler else ""
            yield at(
                routine.module, call.start, code.request_of(handler), f"{what} with `{call.callee[-50:]}`{through}"
            )


def _is_never_awaited(code: Review, routine: Routine) -> bool:
    callers = [call for call in code.calls(routine.name) if routine in code.find(call.module, call.callee)]
    return routine.is_async and bool(callers) and all(map(is_discarded, callers))


def _holds_up(call: Call) -> bool:
    """In JavaScript, mail that is sent with a callback or not awaited keeps no request waiting."""
    return call.module.is_python or not (is_discarded(call) and _sends_mail(call))


def _slow_work(call: Call) -> str:
    if is_sleep(call):
        return "sleeps"
    if _sends_mail(call):
        return "sends email"
    if is_spawn(call):
        return "spawns a new process"
    if _asks_elsewhere(call) and not call.callee.startswith(("http.", "https.")):  # those stream, as a proxy does
        return "calls another service over HTTP"
    return "does heavy processing" if _HEAVY.fullmatch(call.callee) else ""


def blocked_event_loop(code: Review) -> Iterator[Seen]:
    for routine in code.routines:
        if blocking := _blocking_calls(code, routine):
            names = (call.callee if routine.module.is_python else call.name for call in blocking)
            yield at(routine.module, blocking[0].start, ticked(names))


def _blocking_calls(code: Review, routine: Routine) -> list[Call]:
    if routine.module.is_python:
        is_on_the_loop = routine.is_async and not _HANDED_OFF.search(routine.code)
        return [call for call in routine.calls if is_on_the_loop and _BLOCKS_IN_PYTHON.fullmatch(call.callee)]
    calls = routine.calls if routine in code.served else []
    return [call for call in calls if call.name.endswith("Sync") and call.name not in ("existsSync", "mkdirSync")]


def polling(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.service else ():
        endless = (it for it in module.nodes("loop") if re.match(r"while ?\(?[Tt]rue", module.code_of(it)))
        repeats = [loop for loop in endless if re.search(r"sleep|setTimeout", module.code_of(loop))]
        for node in (*repeats, *(call.node for call in module.calls if call.callee == "setInterval")):
            if source := _polled(code, module, module.code_of(node)):
                yield at(module, node.start_byte, source)


def _polled(code: Review, module: Module, repeated: str) -> str:
    named = (found for word in re.findall(r"[\w.]+", repeated)[:200] for found in code.find(module, word))
    text = repeated + "".join(map(code.code_reached, dict.fromkeys(named)))
    if re.search(r"\bSELECT\b", text) and SQL.search(text):
        return "the database"
    if READS_A_FILE.search(text) or re.search(r"listdir|readdir|glob\(|iterdir", text):
        return "the file system"
    return "the server" if module not in code.back_end and re.search(r"fetch\(|axios", text) else ""


def no_rate_limit(code: Review) -> Iterator[Seen]:
    if code.service and code.handlers and code.lacks(_LIMITS_REQUESTS):
        yield Seen(code.service.path)


def no_cache(code: Review) -> Iterator[Seen]:
    """Only where a read does the same costly work each time."""
    for handler in code.handlers if code.handlers and code.lacks(r"cach|memoi|redis|etag") else ():
        if {route.method for route in code.routes_to(handler)} == {"GET"} and _is_costly(code, handler):
            yield at(handler.module, handler.start)


def _asks_elsewhere(call: Call) -> bool:
    """Not a page that calls the same server's own API."""
    return is_http(call) and not re.search(r"//(?:localhost|127\.0\.0\.1):\$?\{[\w.]*(?i:port)\}", call.first)


def _is_costly(code: Review, handler: Routine) -> bool:
    reached = code.code_reached(handler)
    return (
        any(
            _asks_elsewhere(call) or is_spawn(call) or _HEAVY.fullmatch(call.callee)
            for call in code.calls_reached(handler)
        )
        or bool(READS_A_FILE.search(reached))
        or "GROUP BY" in reached
        or any(_once_per_item(code, code.reach(handler), is_query))
    )


def global_lock(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        for held in re.finditer(r"\bwith (\w*(?i:lock)):", routine.code):
            block = routine.module.node_at(routine.body.start_byte + held.start())
            calls = routine.module.calls_in(block) if held[1] in routine.module.variables else []
            if any(_waits(call) or _leads_to(code, call, _waits) for call in calls):
                yield at(routine.module, block.start_byte, held[1])


def _waits(call: Call) -> bool:
    return call.callee == "open" or is_query(call) or bool(_slow_work(call))


def local_broadcast(code: Review) -> Iterator[Seen]:
    pattern = r"\b(?:wss\.)?clients\.forEach\(|\bof (?:wss\.)?clients\)|\bio\.(?:sockets\.)?emit\("
    for module, match in code.search(pattern, code.back_end) if code.service and code.lacks("redis|adapter") else ():
        yield at(module, match.start())
