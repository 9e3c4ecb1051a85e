"""What happens when something goes wrong: swallowed errors, leaks, retries, and calls that can hang."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vetrepo.code.outline import FUNCTIONS, LOOPS, Call, Module, around, holds, is_guarded, parts_of, statements_of
from vetrepo.inspector.review_code.effects import INPUT, is_connection, is_http, is_spawn
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_SAYS_NOTHING = re.compile(r"(?:pass|continue|\.\.\.|(?:return|[\w.]+ =) ?(?:None|null|[Ff]alse|[Tt]rue|\[\]|\{\}|0|0\.0|\"\"|'')?);?")
_STARTS_AFRESH = re.compile(r"""(?:return|[\w.]+ =) \{[\w\s"':,]*(?:\[\]|\{\})[\w\s"':,\[\]]*\};?""")
_BROAD = re.compile(r"|\(?(?:Base)?Exception\b.*")
_LOSES_DATA = re.compile(r"\bFull\b|JSONDecodeError|RequestException|SMTPException|sqlite3\.|URLError|\b(?:IO|OS|Value|Key)Error")
_ONLY_TRIES = re.compile(r"(?i)\bimport |require\(|close\(|unlink|remove|rmtree|rmdir|kill\(|terminate\(|mkdir|makedirs|chmod|disconnect|quit\(|new URL\(|localStorage")
_IS_A_QUESTION = re.compile(r"_?(?:is|has|can|try|supports|check|valid|verify|safe|maybe)|.*[eE]xists|__del__|__repr__")
_EMPTY_CATCH = re.compile(r"\.catch\(\s*(?:\(\w*\)|\w+) => (?:\{\s*\}|null|undefined)\s*\)")
_ENDLESS = re.compile(r"while ?\(?(?:True|true|1|not (?:success|done|ok|sent|connected)\w*)\b|for ?\(;;\)")
_COUNTS_TRIES = re.compile(r"(?i)(?:attempt|retr|tries|count|deadline|elapsed|fail|max)\w*\]? ?[<>]|[<>]=? ?[\w.]*(?:max|limit|retr|deadline|attempt)|if (?:not )?\(?(?:retr|tries|attempt)")
_CAN_FAIL_FOR_LONG = re.compile(r"(?i)send|post|get\(|fetch|connect|request|open|deliver|call|run|execute|fn\(|func\(|write|flush|upload|download|publish|sync")
_READS_STATUS = re.compile(r"raise_for_status|status|\.ok\b|is_success|is_error")


def swallowed_error(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for catch in module.nodes("catch"):
            if caught := _swallows(code, module, catch):
                yield at(module, catch.start_byte, caught)
        for match in module.matches(_EMPTY_CATCH):
            if not _ONLY_TRIES.search(module.code[max(0, match.start() - 60) : match.start()]):
                yield at(module, match.start(), "an empty `.catch()`")


def _swallows(code: Review, module: Module, catch: Node) -> str:
    *heading, block = parts_of(catch) or [catch]
    steps = [module.code_of(each).strip() for each in statements_of(block)]
    tried, routine = module.field(catch.parent, "body"), module.routine_at(catch.start_byte)
    is_silent = all(_SAYS_NOTHING.fullmatch(step) or _STARTS_AFRESH.fullmatch(step) for step in steps)
    if not is_silent or (routine and _IS_A_QUESTION.match(routine.name)) or "valid" in module.path:
        return ""
    if _ONLY_TRIES.search(tried) and len(tried.strip("{} \n").splitlines()) < 3:
        return ""
    is_explained = bool(re.search(r"#|//|/\*", module.text_of(catch)))
    if is_explained and code.is_packaged and not code.handlers:
        return ""
    if not module.is_python:
        return "a `catch`"
    caught = module.code_of(heading[0]).partition(" as ")[0] if heading else ""
    if _BROAD.fullmatch(caught):
        return f"`except {caught}`" if caught else "a bare `except`"
    drops = steps in (["pass"], ["continue"]) and re.search(r"\.(?:write|put\w*|append|send\w*|post|execute|dump)\(", tried)
    resets = re.search(r"json\.loads?\(", tried) and steps[-1:] and steps[-1].endswith(("]", "}"))
    is_own_business = code.is_packaged and len(code.modules) > 5
    return f"`except {caught}`" if _LOSES_DATA.search(caught) and (drops or resets) and not is_own_business else ""


def ignored_callback_error(code: Review) -> Iterator[Seen]:
    for module in code.back_end:
        for node in module.nodes("function") if not module.is_python else ():
            named = re.match(r"\(?(err|error)\b", module.field(node, "parameters") or module.field(node, "parameter"))
            call = node.parent.parent if node.parent and node.parent.type == "arguments" else None
            if named and call and not re.search(r"\.(?:catch|on|once|use|then)$", module.field(call, "function")):
                if not re.search(rf"\b{named[1]}\b", module.field(node, "body")):
                    yield at(module, node.start_byte, module.field(call, "function")[-60:].split()[-1])


def silent_drop(code: Review) -> Iterator[Seen]:
    pattern = r"\bif \(?(?:len\(([\w.]+)\)|([\w.]+)\.(?:length|size|qsize\(\))) >=? [\w.]*(?i:max|limit|capacity|size)\w*\)?:?\s*\{?\s*(?:return;?$|[\w.]+\.(?:pop\(0\)|shift\(\)|clear\(\)))"
    for module, match in code.search(pattern):
        name = match[1] or match[2]
        if re.search(r"(?i)queue|buf|pending|batch|messages|events|jobs", name):
            yield at(module, match.start(), name)


def leaked_handle(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls:
            is_file = (call.callee == "open" and module.is_python) or call.callee == "fs.openSync"
            is_link = is_connection(call) and call.name in ("connect", "createConnection")
            is_borrowed = call.callee in ("pool.connect", "pool.getConnection", "pool.getconn", "smtplib.SMTP", "socket.socket")
            if (is_file or is_link or is_borrowed or _opens_a_connection(code, call)) and (how := _leak(code, call)):
                if is_file or module.routine_at(call.start):
                    yield at(module, call.start, "a file" if is_file else "a connection", how)


def _opens_a_connection(code: Review, call: Call) -> bool:
    """Through a function of the project's that does only that."""
    found = code.find(call.module, call.callee) if re.search(r"(?i)conn|db", call.name) else []
    fresh = found and any(map(is_connection, found[0].calls)) and re.search(r"return (?:\w*conn\w*|db|\w+\.connect\(.*)$", found[0].code.rstrip())
    return bool(fresh) and call.module.is_python and not re.search(r"\bg\.|global |local|cache", found[0].code + "".join(found[0].decorators))


def _leak(code: Review, call: Call) -> str:
    module, parent = call.module, call.node.parent
    parent = parent.parent if parent and parent.type == "await_expression" else parent
    if parent is None or around(call.node, "with_clause", "return_statement", within=FUNCTIONS) and parent.type not in ("attribute", "argument_list"):
        return ""
    if parent.type not in ("assignment", "variable_declarator"):
        used_at_once = parent.type == "attribute" and module.field(parent, "attribute") != "close"
        loaded = parent.type == "argument_list" and re.search(r"(?:load|dump|[rR]eader)$", module.field(parent.parent, "function"))
        return "never closed" if (used_at_once or loaded or parent.type == "for_statement") and not around(call.node, "with_clause") else ""
    name = module.field(parent, "left") or module.field(parent, "name")
    closes = rf"{re.escape(name)}\.(?:close|release|end|quit)\b|(?:close|closing|closeSync|putconn)\({re.escape(name)}\b|with {re.escape(name)}\b"
    if "." in name or "[" in name:
        return "never closed" if name.startswith("self.") and call.callee == "open" and "close" not in module.code else ""
    after = module.code[call.start : routine.end if (routine := module.routine_at(call.start)) else None]
    escapes = re.search(rf"(?:return|yield|=|:) ?\(?{re.escape(name)}\b(?!\.)|(?:append|add|push|[A-Z]\w+)\([^)]*\b{re.escape(name)}\b(?!\.)|global .*\b{re.escape(name)}\b", module.code_around(call.start))
    if not (closed := re.search(closes, after)):
        return "" if escapes else "never closed"
    leaves_early = re.search(r"^\s*(?:return|raise|throw|abort)\b", after[: closed.start()], re.MULTILINE)
    return "left open by an early return" if leaves_early and not escapes and "finally" not in after and not re.search(rf"\({re.escape(name)}\)", after[: closed.start()]) else ""


def unbounded_retry(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for catch in module.nodes("catch"):
            caught, routine = module.code_of(catch), module.routine_at(catch.start_byte)
            loop = around(catch, *LOOPS, within=FUNCTIONS)
            tried, looped = module.field(catch.parent, "body"), module.code_of(loop)
            gives_up = re.search(r"\b(?:raise|throw|break|exit)\b|Interrupt|FileExists|Blocking|Empty|StopIteration", caught)
            if gives_up or not code.is_self_contained or _COUNTS_TRIES.search(module.code_around(catch.start_byte)) or re.search(r"input\(|prompt|question\(", tried):
                continue
            ends = re.search(r"\b(?:return|break)\b|= True", tried + module.code_of(parts_of(catch.parent)[-1]).replace(caught, ""))
            loops = _ENDLESS.match(looped) and ends and "return" not in caught
            recurs = routine and any(it.callee.removeprefix("self.").removeprefix("this.") == routine.name for it in module.calls_in(catch))
            if (loops or (recurs and not re.search(r"\bif\b", caught))) and _CAN_FAIL_FOR_LONG.search(tried):
                pause = "" if re.search(r"sleep|setTimeout|delay|wait\(", looped if loops else caught) else " and no backoff"
                yield at(module, catch.start_byte, detail=pause)
        for loop in module.nodes("loop"):
            looped = module.code_of(loop)
            asks = _ENDLESS.match(looped) and any(map(is_http, module.calls_in(loop))) and not re.search(r"except|catch", looped)
            if asks and re.search(r"status\w* ?(?:[=!]==? ?(?:200|429)|[<>]=? ?[345]00)|\.ok\b", looped) and not re.search(r"(?i)page|next|cursor", looped):
                if not _COUNTS_TRIES.search(looped) and re.search(r"\b(?:return|break)\b", looped):
                    yield at(module, loop.start_byte)


def no_timeout(code: Review) -> Iterator[Seen]:
    for module in code.back_end:
        if re.search(r"setdefaulttimeout|defaults\.timeout|AbortController|AbortSignal", module.code):
            continue
        for call in module.calls:
            waits = (is_http(call) and not call.callee.startswith(("httpx", "got"))) or call.callee in ("smtplib.SMTP", "smtplib.SMTP_SSL")
            if waits and not module.is_python and not (code.service and re.search(r"require\(|process\.|node:", module.code)):
                continue
            waits = waits or (is_spawn(call) and call.name not in ("Popen", "spawn", "fork") and module.routine_at(call.start) in code.served)
            if waits and not re.search(r"(?i)timeout|signal|\*\*|\.\.\.\w|\b(?:options|opts|config)\)", call.code) and "setTimeout" not in module.code_around(call.start):
                yield at(module, call.start, call.callee)


def unchecked_result(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls if code.is_self_contained else ():
            is_reply = is_http(call) and call.callee.startswith(("requests.", "httpx.", "fetch")) and module in code.back_end
            is_exit = call.callee in ("subprocess.run", "subprocess.call", "os.system", "spawnSync")
            if not (is_reply or is_exit) or around(call.node, "return_statement", within=FUNCTIONS):
                continue
            nearby = module.code_around(call.start)
            is_dropped = call.node.parent and call.node.parent.type == "expression_statement"
            if is_reply and not _READS_STATUS.search(nearby) and (is_dropped or ".json()" in nearby):
                yield at(module, call.start, call.callee, "HTTP status")
            elif is_exit and not re.search(r"check ?=|returncode|\.status|cls|clear", nearby) and (is_dropped or ".stdout" in nearby):
                yield at(module, call.start, call.callee, "exit code")


def unchecked_lookup(code: Review) -> Iterator[Seen]:
    """A record that the client names is used without asking whether there was one."""
    pattern = r"(\w+) = (?:await )?[^\n=]*?(?:\.fetchone\(\)|\.first\(\)|\.(?:findById|findOne|findByPk|findUnique|find_one|query\.get)\([^\n]*|\.find\(\(?\w+\)? => [^\n]*)"
    for module, match in code.search(pattern) if code.handlers else ():
        routine = module.routine_at(match.start())
        if routine not in code.served or routine is None or re.search(r"(?i)count\(|sum\(|max\(|session|current_user|req\.user|RETURNING|rowid", routine.code):
            continue
        following = re.search(rf"(.{{0,12}})\b{match[1]}\b(.{{0,2}})", module.code[match.end() : routine.end])
        used = following and (re.match(r"[.\[]\w|\[[\"']", following[2]) or following[1].endswith("dict("))
        if used and not is_guarded(module.node_at(match.start())) and not re.search(rf"(?:if|not|!|&&|and) ?\(?{match[1]}\b(?![.\[])", routine.code):
            yield at(module, match.start(), match[1])


def unchecked_number(code: Review) -> Iterator[Seen]:
    for call in code.calls("int", "float"):
        is_sent = INPUT.search(call.first) and call.module.routine_at(call.start) in code.served
        is_typed = re.match(r"input\(|(?:sys\.)?argv\[|args\[\d", call.first) and code.reachability.is_program and code.lacks("valueerror|except exception")
        if (is_sent or is_typed) and not is_guarded(call.node):
            yield at(call.module, call.start, call.name)


def unhandled_rejection(code: Review) -> Iterator[Seen]:
    """Express before version 5 does not catch what an async handler throws."""
    versions = [str(package.get("dependencies", {}).get("express", "")) for package in code.contents.packages if isinstance(package.get("dependencies"), dict)]
    if not any(re.match(r"\D*4", each) for each in versions) or not code.lacks(r"express-async-errors|asynchandler|catchasync|express-promise-router"):
        return
    for handler in code.handlers:
        holder = handler.node.parent
        is_wrapped = holder and holder.type == "arguments" and holder.named_child_count == 1
        waits = [call for call in handler.calls if call.node.parent and call.node.parent.type == "await_expression"]
        if handler.is_async and not is_wrapped and any(not is_guarded(call.node) and call.name != "catch" for call in waits):
            yield at(handler.module, handler.start)


def missing_await(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in module.calls if "async" in module.code or not module.is_python else ():
            parent = call.node.parent
            if call.name == "forEach" and call.first.startswith("async") and "await" in call.first:
                yield at(module, call.start, "forEach", "does not wait for its async callback")
            elif parent and parent.type == "expression_statement" and (routine := module.routine_at(call.start)):
                found = code.find(module, call.callee)
                if not found or not found[0].is_async or found[0].decorators or holds(found[0].node, call.node):
                    continue
                if module.is_python and (call.callee.count(".") == 0 or call.callee == f"self.{call.name}"):
                    yield at(module, call.start, call.callee, "is a coroutine that is never awaited, so it never runs")
                elif routine in code.served and call.callee.count(".") < 2 and not re.search(r"\bcatch\b", found[0].code):
                    yield at(module, call.start, call.callee, "is async and is not awaited, so its failure is an unhandled rejection")


def leaked_error_details(code: Review) -> Iterator[Seen]:
    pattern = re.compile(r"(?:return|res\.|HTTPException)(?:[^;\n]|(?<=[(,{])\n){0,160}?(?:traceback\.format_exc\(\)|\b(?:e|err|error)\.stack\b|(?:str\((?:e|exc|err)\)|\b(?:e|err|error)\.message\b))")
    for module in code.back_end if code.handlers else ():
        for match in module.matches(pattern):
            line = module.code[match.start() : module.code.find("\n", match.end())]
            is_raw = "500" in line or re.search(r"traceback|\.stack", match[0])
            if is_raw and not re.search(r"(?i)development|production|debug|console\.", module.code[max(0, match.start() - 200) : match.end()]):
                yield at(module, match.start())
