"""Cases that the code does not provide for."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import FUNCTIONS, LOOPS, Module, Routine, around, is_guarded, parts_of, statements_of
from vetrepo.inspector.review_code.effects import is_http, is_query, is_spawn
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_ONLY_PRINTS = re.compile(r"(?:print|console\.(?:log|error|warn))\(|(?:pass|continue|return(?: None| null)?);?$")


def _classes(code: Review) -> Iterator[tuple[Module, dict[str, Routine]]]:
    """The methods of each, by name."""
    for module in code.modules if code.is_self_contained else ():
        for node in module.nodes("class"):
            yield module, {routine.name: routine for routine in module.routines if routine.owner == node}


def printed_and_ignored(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.is_self_contained else ():
        for catch in module.nodes("catch") if not re.search(r"seed|scripts?/", module.path) else ():
            *heading, block = parts_of(catch) or [catch]
            steps = [module.code_of(each).strip() for each in statements_of(block)]
            is_broad = not module.is_python or not heading or module.code_of(heading[0]).startswith("Exception")
            routine = module.routine_at(catch.start_byte)
            if routine and routine.name != "main" and is_broad and all(map(_ONLY_PRINTS.match, steps)) and any("(" in each for each in steps):
                answers_later = re.search(r"\bres\.|\bnext\(", module.code[catch.end_byte : routine.end])
                hangs = routine in code.handlers and not module.is_python and not answers_later
                yield at(module, catch.start_byte, detail=", and the request is never answered" if hangs else "")


def careless_retry(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.is_self_contained else ():
        for catch in module.nodes("catch"):
            loop, routine = around(catch, *LOOPS, within=FUNCTIONS), module.routine_at(catch.start_byte)
            looped = module.code_of(loop)
            if not loop or not routine or not re.search(r"(?i)attempt|retr|tries", looped.partition("\n")[0]):
                continue
            rest = module.code[catch.start_byte : routine.end]
            faults = ["retries at once, with no delay or backoff"] * (not re.search(r"(?i)sleep|setTimeout|delay|wait\(|backoff", looped))
            gives_nothing = re.fullmatch(r"[\s}]*(?:return (?:None|null);?)?[\s}]*", module.code[loop.end_byte : routine.end])
            if gives_nothing and not re.search(r"\b(?:raise|throw|reject)\b", rest):
                faults.append("gives up silently after its last attempt, so the failure is lost")
            if faults and not re.search(r"input\(|random|uuid", looped):
                yield at(module, loop.start_byte, " and ".join(faults))


def no_retry(code: Review) -> Iterator[Seen]:
    """Of a delivery, whose answer nobody waits for."""
    if code.service and code.lacks(r"retry|retries|attempt|backoff|tenacity|celery|bull"):
        for call in code.calls("post", "sendmail", "send_message", "fetch"):
            routine = call.module.routine_at(call.start)
            sends = (is_http(call) and "post" in call.code.lower()) or (call.name.startswith("send") and "smtplib" in call.module.code)
            if sends and routine and call.module in code.back_end and re.search(r"(?i)send|notif|deliver|forward|relay|dispatch|hook|alert", routine.name):
                if not re.search(r"\bwhile\b", routine.code):
                    yield at(call.module, call.start, call.callee)


def fragile_loop(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.service else ():
        for loop in module.nodes("loop"):
            looped = module.code_of(loop)
            if re.match(r"while ?\(?[Tt]rue", looped) and "sleep" in looped and not re.search(r"\b(?:try|break|return|yield)\b", looped):
                inner = [each for call in module.calls_in(loop) for found in code.find(module, call.callee) for each in code.reach(found)]
                calls = [*module.calls_in(loop), *(call for each in inner for call in each.calls)]
                can_fail = any(is_http(call) or is_query(call) or call.callee in ("open", "smtplib.SMTP", "subprocess.run") for call in calls)
                if can_fail and not any(re.search(r"\btry\b", each.code) for each in inner):
                    yield at(module, loop.start_byte)


def unflushed_buffer(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        flush = next((routine for name, routine in methods.items() if name.strip("_#") == "flush"), None)
        if not flush or not re.search(r"(?i)buf|pending|queue|batch", flush.code) or re.search(r"atexit|beforeExit|[\"']exit[\"']", code.everything):
            continue
        closers = [routine for name, routine in methods.items() if name in ("close", "stop", "shutdown", "end", "__exit__", "__del__")]
        if closers and not any(re.search(r"flush|join\(", code.code_reached(each)) for each in closers):
            yield at(module, closers[0].start, f"`{closers[0].label}` does not flush the buffer")
        elif not closers and len(code.calls(flush.name)) == 1 and any(f"{flush.name}(" in each.code for each in methods.values()):
            yield at(module, flush.start, f"`{flush.label}` runs only when the buffer fills, and nothing flushes it on close or exit")


def partial_locking(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        start = methods.get("__init__")
        if not start or not (lock := re.search(r"self\.(\w+) = (?:threading\.)?R?Lock\(\)", start.code)):
            continue
        changes = r"self\.(\w+)(?:\[[^\n=]+\])?(?: [-+]?= |\.(?:append|pop\w*|clear|remove|add)\()|del self\.(\w+)"
        changed = {name: {a or b for a, b in re.findall(changes, each.code)} for name, each in methods.items() if each is not start}
        locking = [name for name in changed if f"self.{lock[1]}" in methods[name].code]
        guarded = {field for name in locking for field in changed[name]}
        loose = [name for name in changed if name not in locking and not name.startswith("_") and (changed[name] & guarded or (changed[name] and not locking))]
        if loose and (locking or code.mentions[lock[1]] == 1):
            yield at(module, methods[loose[0]].start, ticked(methods[name].label for name in loose), lock[1])


def leaked_timer(code: Review) -> Iterator[Seen]:
    for call in code.calls("setInterval") if code.is_self_contained else ():
        routine = call.module.routine_at(call.start)
        if routine and (routine.owner or routine in code.served or "useEffect(" in routine.code) and not re.search(r"clearInterval|unref\(", call.module.code):
            yield at(call.module, call.start)


def unchecked_amount(code: Review) -> Iterator[Seen]:
    for routine in code.routines if code.is_self_contained else ():
        for name in (found[0] for each in routine.parameters if (found := re.match(r"(?:amount|quantity|qty)\b", each))):
            if re.search(rf"-= {name}\b", routine.code) and not re.search(rf"\b(?:{name}|quantity|qty|amount)\)? ?(?:<=?|>) ?[01]\b|(?i:valid|_check|abs\()", code.everything):
                yield at(routine.module, routine.start, name)


def shared_defaults(code: Review) -> Iterator[Seen]:
    pattern = r"Object\.assign\((DEFAULT\w*|defaults),|\b([\w.]+) = (DEFAULT\w*)\n\s+(?:if [^\n]*\n\s+)?\2(?:\.update\(|\[[^\n]+\] = )"
    for module, match in code.search(pattern) if code.is_self_contained else ():
        if (name := match[1] or match[3]) in module.variables and module.routine_at(match.start()):
            yield at(module, match.start(), name)


def unenforced_expiry(code: Review) -> Iterator[Seen]:
    name = r"[\"']?\b(?:expires?_at|expiresAt|expiry|expires_on|valid_until)\b"
    compared = r"(?:expir|valid_until)[^\n]{0,60}[^=-][<>]|[^=-][<>]=? [^\n]{0,60}(?:expir|valid_until)|expired|\$[lg]te?\b|expireafter|__[lg]te?\b"
    if code.is_self_contained and code.lacks(compared):
        for module, match in list(code.search(rf"{name}[\"']? ?[:=]", code.back_end))[:1]:
            yield at(module, match.start(), match[0].strip("\"' :="))


def default_encoding(code: Review) -> Iterator[Seen]:
    """Only of a file that the caller names."""
    for call in code.calls("open") if code.is_self_contained and not code.service else ():
        routine = call.module.routine_at(call.start)
        is_given = routine and any(re.match(rf"{re.escape(call.first)}\b", each) for each in routine.parameters)
        if call.callee == "open" and call.module.is_python and is_given and not re.search(r"encoding|[\"']\w?b\w?[\"']", call.code):
            if not re.search(r"json|yaml", call.module.code_around(call.start)):
                yield at(call.module, call.start)


def missing_file_crash(code: Review) -> Iterator[Seen]:
    """State is read from a fixed place, and the first run will find nothing there."""
    for call in code.calls("open", "readFileSync") if code.reachability.is_program else ():
        routine, place = call.module.routine_at(call.start), call.module.variables.get(call.first)
        named = re.findall(r"[\w.-]+\.(?:json|csv|txt|jsonl)\b", call.module.code_of(place))
        reads = call.name == "readFileSync" or len(call.arguments) == 1 or re.match(r"[\"']r|encoding", call.arguments[1])
        if routine and named and reads and not is_guarded(call.node) and not re.search(r"(?i)exists|is_?file|NotFound|ENOENT|touch", call.module.code):
            if not code.contents.find(named[-1]):
                yield at(call.module, call.start, named[-1])


def stale_recency(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        reader = methods.get("get")
        evicts = any(re.search(r"popitem\(last=False|next\(iter\(|keys\(\)\.next\(\)", each.code) for each in methods.values())
        if reader and evicts and re.search(r"LRU|(?i:least.recently)", module.text):
            if not re.search(r"move_to_end|\.set\(|\] = |\.append\(|\.push\(|(?i:touch|used|access)", code.code_reached(reader)):
                yield at(module, reader.start)


def uncaught_refusal(code: Review) -> Iterator[Seen]:
    """The code below a handler refuses bad input with an exception that nothing turns into an answer."""
    for handler in code.handlers if code.handlers and code.lacks(r"error_?handler|exception_handler") else ():
        below = code.reach(handler) if handler.module.is_python else []
        raisers = [each for each in below[1:] if re.search(r"\braise (?:Value|Key|Lookup)Error", each.code)]
        if raisers and not any(re.search(r"\btry:", each.code) for each in below) and not re.search(r"\b4(?:04|22)\b", handler.code):
            yield at(handler.module, handler.start, raisers[0].label)


def no_error_handling(code: Review) -> Iterator[Seen]:
    if code.reachability.is_program and code.lacks(r"\btry\b|\bcatch\b|suppress\(|error_?handler|\berr\b") and "django" not in code.packages:
        calls = (call for module in code.back_end for call in module.calls if module.routine_at(call.start))
        risky = [call for call in calls if is_http(call) or is_spawn(call) or call.callee in ("open", "smtplib.SMTP", "fs.readFileSync")]
        if risky:
            yield at(risky[0].module, risky[0].start, ticked(call.callee for call in risky))


def unsaved_change(code: Review) -> Iterator[Seen]:
    """Its fellow methods save after the same kind of change, and no caller saves for it."""
    for module, methods in _classes(code):
        save = next((name for name in methods if re.fullmatch(r"_?(?:save|persist)", name)), None)
        held = set(re.findall(r"(?:self|this)\.\w+", methods[save].code)) if save else set()
        changes = "|".join(rf"{re.escape(name)}(?:\[[^\n=]+\])*(?:(?<=\]) [-+]?= |\.(?:append|push|pop|remove|splice)\()" for name in held)
        changers = [each for name, each in methods.items() if held and not re.match(r"_|constructor|load", name) and re.search(changes, each.code)]
        savers = [each for each in changers if f".{save}(" in each.code]
        if savers and save and all(call.callee.startswith(("self.", "this.")) for call in code.calls(save)):
            yield from (at(module, each.start, save) for each in changers if each not in savers and each.name != save)
