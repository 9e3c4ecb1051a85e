"""What happens when something goes wrong: swallowed errors, endless retries, and calls that can hang."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vetrepo.code.outline import FUNCTIONS, LOOPS, Call, Module, around, parts_of, statements_of
from vetrepo.inspector.review_code.effects import is_http, is_spawn
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_SAYS_NOTHING = re.compile(
    r"(?:pass|continue|\.\.\.|(?:return|[\w.]+ =) ?(?:None|null|[Ff]alse|[Tt]rue|\[\]|\{\}|0|0\.0|\"\"|'')?);?"
)
_STARTS_AFRESH = re.compile(r"""(?:return|[\w.]+ =) \{[\w\s"':,]*(?:\[\]|\{\})[\w\s"':,\[\]]*\};?""")
_BROAD = re.compile(r"|\(?(?:Base)?Exception\b.*")
_LOSES_DATA = re.compile(
    r"\bFull\b|JSONDecodeError|RequestException|SMTPException|sqlite3\.|URLError|\b(?:IO|OS|Value|Key)Error"
)
_ONLY_TRIES = re.compile(
    r"(?i)\bimport |require\(|close\(|unlink|remove|rmtree|rmdir|kill\(|terminate\(|mkdir|makedirs|chmod"
    r"|disconnect|quit\(|new URL\(|localStorage"
)
_IS_A_QUESTION = re.compile(
    r"_?(?:is|has|can|try|supports|check|valid|verify|safe|maybe|test|ping|probe|health)|.*[eE]xists|__del__|__repr__"
)
_EMPTY_CATCH = re.compile(r"\.catch\(\s*(?:\(\w*\)|\w+) => (?:\{\s*\}|null|undefined)\s*\)")
_ENDLESS = re.compile(r"while ?\(?(?:True|true|1|not (?:success|done|ok|sent|connected)\w*)\b|for ?\(;;\)")
_COUNTS_TRIES = re.compile(
    r"(?i)(?:attempt|retr|tries|count|deadline|elapsed|fail|max)\w*\]? ?[<>]|[<>]=? ?[\w.]*(?:max|limit|retr"
    r"|deadline|attempt)|if (?:not )?\(?(?:retr|tries|attempt)"
)
_CAN_FAIL_FOR_LONG = re.compile(
    r"(?i)send|post|get\(|fetch|connect|request|open|deliver|call|run|execute|fn\(|func\(|write"
    r"|flush|upload|download|publish|sync"
)
_GIVES_UP = re.compile(r"\b(?:raise|throw|break|exit)\b|Interrupt|FileExists|Blocking|Empty|StopIteration")
_TESTS_THE_STATUS = re.compile(r"status\w* ?(?:[=!]==? ?(?:200|429)|[<>]=? ?[345]00)|\.ok\b")
_DROPS_WHEN_FULL = re.compile(
    r"(?m)\bif \(?(?:len\(([\w.]+)\)|([\w.]+)\.(?:length|size|qsize\(\))) >=? [\w.]*(?i:max|limit|capacity|size)\w*\)?"
    r":?\s*\{?\s*(?:return;?$|[\w.]+\.(?:pop\(0\)|shift\(\)|clear\(\)))"
)
_LIMITS_EVERY_CALL = re.compile(r"setdefaulttimeout|defaults\.timeout|AbortController|AbortSignal")
_MAY_PASS_A_TIMEOUT = re.compile(r"(?i)timeout|signal|\*\*|\.\.\.\w|\b(?:options|opts|config)\)")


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
    if re.fullmatch(r"return [Ff]alse;?", "".join(steps)) and re.search(r"\breturn \S", tried):
        return ""  # the caller is told
    if _ONLY_TRIES.search(tried) and len(tried.strip("{} \n").splitlines()) < 3:
        return ""
    is_explained = bool(re.search(r"#|//|/\*", module.text_of(catch)))
    if is_explained and code.is_packaged and not code.handlers:
        return ""
    if not module.is_python:
        return "" if "JSON.parse" in tried and module not in code.back_end else "a `catch`"  # it asks if that is JSON
    caught = module.code_of(heading[0]).partition(" as ")[0] if heading else ""
    if _BROAD.fullmatch(caught):
        return f"`except {caught}`" if caught else "a bare `except`"
    drops = steps in (["pass"], ["continue"]) and re.search(
        r"\.(?:write|put\w*|append|send\w*|post|execute|dump)\(", tried
    )
    resets = re.search(r"json\.loads?\(", tried) and steps[-1:] and steps[-1].endswith(("]", "}"))
    is_own_business = code.is_packaged and len(code.modules) > 5
    return f"`except {caught}`" if _LOSES_DATA.search(caught) and (drops or resets) and not is_own_business else ""


def silent_drop(code: Review) -> Iterator[Seen]:
    for module, match in code.search(_DROPS_WHEN_FULL):
        name = match[1] or match[2]
        if re.search(r"(?i)queue|buf|pending|batch|messages|events|jobs", name):
            yield at(module, match.start(), name)


def unbounded_retry(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for catch in module.nodes("catch") if code.is_self_contained else ():
            if repeated := _retried_for_ever(module, catch):
                pauses = re.search(r"sleep|setTimeout|delay|wait\(", repeated)
                yield at(module, catch.start_byte, detail="" if pauses else " and no backoff")
        yield from (at(module, loop.start_byte) for loop in module.nodes("loop") if _asks_until_ok(module, loop))


def _retried_for_ever(module: Module, catch: Node) -> str:
    """The code that repeats the attempt: an endless loop, or a `catch` that calls its own function. Or nothing."""
    caught, tried = module.code_of(catch), module.field(catch.parent, "body")
    is_limited = _GIVES_UP.search(caught) or _COUNTS_TRIES.search(module.code_around(catch.start_byte))
    if is_limited or re.search(r"input\(|prompt|question\(", tried) or not _CAN_FAIL_FOR_LONG.search(tried):
        return ""
    looped = module.code_of(around(catch, *LOOPS, within=FUNCTIONS))
    on_success = tried + module.code_of(parts_of(catch.parent)[-1]).replace(caught, "")
    if _ENDLESS.match(looped) and re.search(r"\b(?:return|break)\b|= True", on_success) and "return" not in caught:
        return looped
    routine = module.routine_at(catch.start_byte)
    called = {call.callee.removeprefix("self.").removeprefix("this.") for call in module.calls_in(catch)}
    return caught if routine and routine.name in called and not re.search(r"\bif\b", caught) else ""


def _asks_until_ok(module: Module, loop: Node) -> bool:
    looped = module.code_of(loop)
    if not _ENDLESS.match(looped) or not any(map(is_http, module.calls_in(loop))):
        return False
    has_another_end = re.search(r"except|catch|(?i:page|next|cursor)", looped) or _COUNTS_TRIES.search(looped)
    return bool(_TESTS_THE_STATUS.search(looped) and re.search(r"\b(?:return|break)\b", looped)) and not has_another_end


def no_timeout(code: Review) -> Iterator[Seen]:
    for module in code.back_end:
        for call in module.calls if not _LIMITS_EVERY_CALL.search(module.code) else ():
            if not _can_hang(code, call) or _MAY_PASS_A_TIMEOUT.search(call.code):
                continue
            if not re.search(r"setTimeout|\btimeout[\"']?:", module.code_around(call.start)):
                yield at(module, call.start, call.callee)


def _can_hang(code: Review, call: Call) -> bool:
    """httpx and got have a limit of their own, and so has a browser."""
    module = call.module
    if is_spawn(call):
        return call.name not in ("Popen", "spawn", "fork") and module.routine_at(call.start) in code.served
    if not (is_http(call) or call.callee in ("smtplib.SMTP", "smtplib.SMTP_SSL")):
        return False
    is_on_a_server = module.is_python or (code.service and re.search(r"require\(|process\.|node:", module.code))
    return bool(is_on_a_server) and not call.callee.startswith(("httpx", "got"))
