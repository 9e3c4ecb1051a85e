"""Cases that the code does not provide for."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import FUNCTIONS, LOOPS, around, is_guarded, parts_of, statements_of
from vetrepo.inspector.review_code.effects import is_http, is_query, is_spawn
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_MEANT = re.compile(r"(?i)(?://|#).*\b(?:not important|ignor\w+|best.effort|optional|non.?(?:fatal|critical))")
_ONLY_PRINTS = re.compile(r"(?:print|console\.(?:log|error|warn))\(|(?:pass|continue|return(?: None| null)?);?$")


def printed_and_ignored(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.is_self_contained else ():
        for catch in module.nodes("catch") if not re.search(r"seed|scripts?/", module.path) else ():
            *heading, block = parts_of(catch) or [catch]
            steps = [module.code_of(each).strip() for each in statements_of(block)]
            is_broad = not module.is_python or not heading or module.code_of(heading[0]).startswith("Exception")
            routine = module.routine_at(catch.start_byte)
            if (
                routine
                and routine.name != "main"
                and is_broad
                and not _MEANT.search(module.text_of(catch))
                and all(map(_ONLY_PRINTS.match, steps))
                and any("(" in each for each in steps)
            ):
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
            faults = ["retries at once, with no delay or backoff"] * (
                not re.search(r"(?i)sleep|setTimeout|delay|wait\(|backoff", looped)
            )
            gives_nothing = re.fullmatch(
                r"[\s}]*(?:return (?:None|null);?)?[\s}]*", module.code[loop.end_byte : routine.end]
            )
            if gives_nothing and not re.search(r"\b(?:raise|throw|reject)\b", rest):
                faults.append("gives up silently after its last attempt, so the failure is lost")
            if faults and not re.search(r"input\(|random|uuid", looped):
                yield at(module, loop.start_byte, " and ".join(faults))


def no_retry(code: Review) -> Iterator[Seen]:
    """Of a delivery, whose answer nobody waits for."""
    if code.service and code.lacks(r"retry|retries|attempt|backoff|tenacity|celery|bull"):
        for call in code.calls("post", "sendmail", "send_message", "fetch"):
            routine = call.module.routine_at(call.start)
            sends = (is_http(call) and "post" in call.code.lower()) or (
                call.name.startswith("send") and "smtplib" in call.module.code
            )
            if (
                sends
                and routine
                and call.module in code.back_end
                and re.search(r"(?i)send|notif|deliver|forward|relay|dispatch|hook|alert", routine.name)
            ) and not re.search(r"\bwhile\b", routine.code):
                yield at(call.module, call.start, call.callee)


def fragile_loop(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.service else ():
        for loop in module.nodes("loop"):
            looped = module.code_of(loop)
            if (
                re.match(r"while ?\(?[Tt]rue", looped)
                and "sleep" in looped
                and not re.search(r"\b(?:try|break|return|yield)\b", looped)
            ):
                inner = [
                    each
                    for call in module.calls_in(loop)
                    for found in code.find(module, call.callee)
                    for each in code.reach(found)
                ]
                calls = [*module.calls_in(loop), *(call for each in inner for call in each.calls)]
                can_fail = any(
                    is_http(call) or is_query(call) or call.callee in ("open", "smtplib.SMTP", "subprocess.run")
                    for call in calls
                )
                if can_fail and not any(re.search(r"\btry\b", each.code) for each in inner):
                    yield at(module, loop.start_byte)


def leaked_timer(code: Review) -> Iterator[Seen]:
    for call in code.calls("setInterval") if code.is_self_contained else ():
        routine = call.module.routine_at(call.start)
        if (
            routine
            and (routine.owner or routine in code.served or "useEffect(" in routine.code)
            and not re.search(r"clearInterval|unref\(", call.module.code)
        ):
            yield at(call.module, call.start)


def unchecked_amount(code: Review) -> Iterator[Seen]:
    for routine in code.routines if code.is_self_contained else ():
        for name in (
            found[0] for each in routine.parameters if (found := re.match(r"(?:amount|quantity|qty)\b", each))
        ):
            if re.search(rf"-= {name}\b", routine.code) and not re.search(
                rf"\b(?:{name}|quantity|qty|amount)\)? ?(?:<=?|>) ?[01]\b|(?i:valid|_check|abs\()", code.everything
            ):
                yield at(routine.module, routine.start, name)


def shared_defaults(code: Review) -> Iterator[Seen]:
    pattern = (
        r"Object\.assign\((DEFAULT\w*|defaults),"
        r"|\b([\w.]+) = (DEFAULT\w*)\n\s+(?:if [^\n]*\n\s+)?\2(?:\.update\(|\[[^\n]+\] = )"
    )
    for module, match in code.search(pattern) if code.is_self_contained else ():
        if (name := match[1] or match[3]) in module.variables and module.routine_at(match.start()):
            yield at(module, match.start(), name)


def unenforced_expiry(code: Review) -> Iterator[Seen]:
    name = r"[\"']?\b(?:expires?_at|expiresAt|expiry|expires_on|valid_until)\b"
    compared = (
        r"(?:expir|valid_until)[^\n]{0,60}[^=-][<>]|[^=-][<>]=? [^\n]{0,60}(?:expir|valid_until)|expired"
        r"|\$[lg]te?\b|__[lg]te?\b|op\.[lg]te?\b|\b[lg]te?:|(?:before|after|than)\("
        r"|expireafter|\bexpires: ?[\"'\d]|setex|\.expire\("  # the store sees to it
    )
    if code.is_self_contained and code.lacks(compared):
        for module, match in code.first(rf"{name}[\"']? ?[:=]", code.back_end):
            yield at(module, match.start(), match[0].strip("\"' :="))


def default_encoding(code: Review) -> Iterator[Seen]:
    """Only of a file that the caller names."""
    for call in code.calls("open") if code.is_self_contained and not code.service else ():
        routine = call.module.routine_at(call.start)
        is_given = routine and any(re.match(rf"{re.escape(call.first)}\b", each) for each in routine.parameters)
        if (
            call.callee == "open"
            and call.module.is_python
            and is_given
            and not re.search(r"encoding|[\"']\w?b\w?[\"']", call.code)
        ) and not re.search(r"json|yaml", call.module.code_around(call.start)):
            yield at(call.module, call.start)


def missing_file_crash(code: Review) -> Iterator[Seen]:
    """State is read from a fixed place, and the first run will find nothing there."""
    for call in code.calls("open", "readFileSync") if code.reachability.is_program else ():
        routine, place = call.module.routine_at(call.start), call.module.variables.get(call.first)
        named = re.findall(r"[\w.-]+\.(?:json|csv|txt|jsonl)\b", call.module.code_of(place))
        reads = (
            call.name == "readFileSync" or len(call.arguments) < 2 or re.match(r"[\"']r|encoding", call.arguments[1])
        )
        if (
            routine
            and named
            and reads
            and not is_guarded(call.node)
            and not re.search(r"(?i)exists|is_?file|NotFound|ENOENT|touch", call.module.code)
        ) and not code.contents.find(named[-1]):
            yield at(call.module, call.start, named[-1])


def uncaught_refusal(code: Review) -> Iterator[Seen]:
    """The code below a handler refuses bad input with an exception that nothing turns into an answer."""
    for handler in code.handlers if code.handlers and code.lacks(r"error_?handler|exception_handler") else ():
        below = code.reach(handler) if handler.module.is_python else []
        raisers = [each for each in below[1:] if re.search(r"\braise (?:Value|Key|Lookup)Error", each.code)]
        if (
            raisers
            and not any(re.search(r"\btry:", each.code) for each in below)
            and not re.search(r"\b4(?:04|22)\b", handler.code)
        ):
            yield at(handler.module, handler.start, raisers[0].label)


def no_error_handling(code: Review) -> Iterator[Seen]:
    if (
        code.reachability.is_program
        and code.lacks(r"\btry\b|\bcatch\b|suppress\(|error_?handler|\berr\b")
        and "django" not in code.packages
    ):
        calls = (call for module in code.back_end for call in module.calls if module.routine_at(call.start))
        risky = [
            call
            for call in calls
            if is_http(call) or is_spawn(call) or call.callee in ("open", "smtplib.SMTP", "fs.readFileSync")
        ]
        if risky:
            yield at(risky[0].module, risky[0].start, ticked(call.callee for call in risky))
