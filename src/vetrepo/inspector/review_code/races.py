"""State that two requests or threads can change at once."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.effects import LOCKS, READS_A_FILE, WRITES_A_FILE, WRITES_ROWS, is_query
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, inside, ticked

_SAVES = re.compile(rf"{WRITES_ROWS.pattern}|\.(?:save|commit|create|insert\w*|update\w*)\(")
_AMOUNT = r"(?:stock|balance|quantity|qty|available|seats|remaining|credits?|capacity|inventory|spots|quota|on_hand)"
_COMPARES_AN_AMOUNT = re.compile(
    rf"(?i)\bif\b[^\n]*(?:[.\[\"']\w*{_AMOUNT}\w*[\"'\]]* ?[<>]|[<>]=? ?\w+[.\[\"']+\w*{_AMOUNT})"
)
_TESTS_FOR_A_FILE = re.compile(r"(?:exists|existsSync|isfile)\(([\w.]+)\)|(?<![\w.])([\w.]+)\.exists\(\)")
_FINDS_A_CLASH = re.compile(
    r"(?i)\bif \(?(?:existing\w*|exists|taken|conflict\w*|clash\w*|duplicate|overlap\w*|already\w*)\b"
    r"|\bif [^\n]*\n[^\n]*(?:\b409\b|already (?:exists|taken|booked|registered))"
)
# The database checks and writes in one step, and the code only asks how that went.
_WRITES_IF = re.compile(r"UPDATE\s[^;]{1,300}?\sWHERE\s|\.(?:findOneAndUpdate|updateOne|updateMany|update_one)\(")
_TAKES_FROM_AN_AMOUNT = re.compile(rf"(?i){_AMOUNT}\w*[\"'\]]* ?[-+]|decrement")
_GUARDS_THE_AMOUNT = re.compile(r"\$inc|(?:AND|and) \w+ >=")
_FORBIDS_A_DUPLICATE = re.compile(r"(?i)unique|ON CONFLICT|PRIMARY KEY \(")
_ID_FROM_A_COUNT = re.compile(
    r"""["']?\b(?!client|conn|socket|req)(?:\w+_)?(?:id|\w+Id)["']?\]? ?[:=] ?(?:str\(|String\(|f?["'`][\w-]*\$?\{)?"""
    r"""(len\([\w.\[\]"']+\)|[\w.]+\.(?:length|size)\b|Date\.now\(\)(?![^\n]*(?:random|\+|\$\{))|int\(time\.time\(\)\))"""
)
_OF_THE_REQUEST = re.compile(r"""\b(?:data|body|payload|form|json)[.\["']+\w+["'\]]* ?[<>]$""")
_THREAD_TARGET = re.compile(r"(?:target=|\.submit\(|Timer\([^,]+, )([\w.]+)")
_OVERWRITES = re.compile(r"""open\(([\w.]+), ["']wb?["']|writeFile(?:Sync)?\(([\w.]+),|\b([\w.]+)\.write_text\(""")
_REPLACES_WHOLE = re.compile(r"\.(?:rename|renameSync)\(|os\.replace|tmp|[tT]emp(?:file|orary)|atomic")


def _wants_it_absent(text: str, test: re.Match[str]) -> bool:
    is_negated = re.search(r"(?:not |!)[\w.]*$", text[max(0, test.start() - 40) : test.start()])
    return bool(is_negated or re.search(r"\b(?:return|raise|throw|exit)\b", text[test.end() : test.end() + 200]))


def check_then_act(code: Review) -> Iterator[Seen]:
    for routine in code.routines:
        yield from _race_for_a_file(code, routine)
        if routine in code.served:
            yield from _race_for_a_record(code, routine)


def _race_for_a_file(code: Review, routine: Routine) -> Iterator[Seen]:
    text = routine.code
    test = _TESTS_FOR_A_FILE.search(text) if "xist" in text else None
    if not test or not _wants_it_absent(text, test):
        return
    name = test[1] or test[2]
    path = re.escape(name)
    creates = rf"open\({path}, [\"']w|writeFile(?:Sync)?\({path}|{path}\.(?:touch|write_text)\("
    is_contended = routine in code.served or re.search(r"(?i)lock|pid", name)
    if is_contended and re.search(creates, text[test.end() :]) and not _serves_several_methods(code, routine):
        yield inside(routine, test.start(), f"whether `{name}` exists", "creates it")


def _race_for_a_record(code: Review, routine: Routine) -> Iterator[Seen]:
    text, reached = routine.code, code.code_reached(routine)
    if LOCKS.search(reached) or not _SAVES.search(reached) or not any(map(is_query, code.calls_reached(routine))):
        return
    amounts = _COMPARES_AN_AMOUNT.finditer(text) if _TAKES_FROM_AN_AMOUNT.search(reached) else ()
    amount = next((each for each in amounts if not _OF_THE_REQUEST.search(each[0])), None)
    for check, what, safeguard in (
        (amount, "an amount that it has read", _GUARDS_THE_AMOUNT),
        (_FINDS_A_CLASH.search(text), "whether a record exists", _FORBIDS_A_DUPLICATE),
    ):
        if not check or _WRITES_IF.search(text, 0, check.start()) or safeguard.search(code.everything):
            continue
        if any(call.start > routine.body.start_byte + check.end() for call in routine.calls):
            yield inside(routine, check.start(), what, "writes in a separate step, with no transaction or lock")


def _serves_several_methods(code: Review, routine: Routine) -> bool:
    """Its reading and its writing may then lie in different branches."""
    return len({route.method for route in code.routes_to(routine)}) > 2


def lost_update(code: Review) -> Iterator[Seen]:
    """Node runs a handler that never waits to its end before the next."""
    for handler in code.handlers:
        reached = code.code_reached(handler)
        interleaves = handler.module.is_python or re.search(r"\b(?:read|write)File\(", reached)
        if (
            interleaves
            and not _serves_several_methods(code, handler)
            and READS_A_FILE.search(reached)
            and WRITES_A_FILE.search(reached)
            and not LOCKS.search(reached)
            and not re.search(r"[\"']a[\"']|appendFile", reached)
        ):
            yield at(handler.module, handler.start, "a whole file")
    for module, match in code.search(r"[\"'`]UPDATE \w+ SET (\w+) ?= ?(?:\?|%s|\$1)"):
        routine = module.routine_at(match.start())
        if (
            routine
            and routine in code.served
            and not LOCKS.search(routine.code)
            and re.search(rf"[.\[\"']{match[1]}[\"'\]]* [-+] ", routine.code)
        ):
            yield at(module, match.start(), f"`{match[1]}`")


def unlocked_shared_state(code: Review) -> Iterator[Seen]:
    for module in (it for it in code.modules if it.is_python):
        threaded = _run_in_threads(code, module)
        for routine in module.routines:
            in_a_web_thread = routine in code.served and not code.served[routine].is_async
            if not (routine in threaded or in_a_web_thread) or _is_under_a_lock(code, routine):
                continue
            names = [name for name in module.variables if _updates_a_global(routine, name)]
            if routine in threaded:
                names += re.findall(r"(self\.\w+)(?:\[[^\n=]+\])? (?:[-+]= |= \[\])", routine.code)
                names += re.findall(r"(self\.\w+)\.clear\(\)", routine.code) if "Event(" not in module.code else []
            if names:
                yield at(module, routine.start, ticked(names))


def _run_in_threads(code: Review, module: Module) -> set[Routine]:
    targets = _THREAD_TARGET.findall(module.code) if re.search(r"Thread|Timer\(", module.code) else []
    return {each for name in targets for target in code.find(module, name) for each in code.reach(target)}


def _is_under_a_lock(code: Review, routine: Routine) -> bool:
    callers = (it for it in code.calls(routine.name) if it.module.routine_at(it.start))
    return bool(LOCKS.search(routine.code)) or any(LOCKS.search(it.module.code_around(it.start)) for it in callers)


def _updates_a_global(routine: Routine, name: str) -> bool:
    updates = rf"(?<![\w.]){name}(?:(?:\[[^\n=]+\])* [-+]= |\[[^\n=]+\] = {name}\.get\()"
    return (f"{name}[" in routine.code or "global " in routine.code) and bool(re.search(updates, routine.code))


def id_from_count(code: Review) -> Iterator[Seen]:
    for module, match in code.search(_ID_FROM_A_COUNT, code.back_end) if code.is_self_contained else ():
        routine, counted = module.routine_at(match.start()), re.escape(match[1].removesuffix(".length"))
        is_a_listing = routine and re.search(rf"\b{counted} = \[\]", routine.code)  # made anew each time
        if not is_a_listing:
            yield at(module, match.start(), match[1])
    for routine in code.served:
        if (
            re.search(r"(?i)next_?id|new_?id", routine.name)
            and (found := re.search(r"COUNT\(\*\)|len\(\w+\)|\w+\.length", routine.code))
            and "max(" not in routine.code.lower()
        ):
            yield at(routine.module, routine.start, found[0])


def no_transaction(code: Review) -> Iterator[Seen]:
    """Python's drivers begin one by themselves, so there it takes a commit between the writes."""
    for routine in code.served:
        writes = list(re.finditer(r"(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)", routine.code))
        if len({each[1] for each in writes}) > 1 and not LOCKS.search(routine.code):
            between = routine.code[writes[0].end() : writes[-1].start()]
            are_alternatives = re.search(r"\b(?:else|elif|return)\b", between)
            if not are_alternatives and (not routine.module.is_python or ".commit()" in between):
                yield inside(routine, writes[0].start(), ticked(each[1] for each in writes))


def unsafe_overwrite(code: Review) -> Iterator[Seen]:
    """Of a file that the same module reads its state back from."""
    for module in code.back_end:
        is_at_risk = READS_A_FILE.search(module.code) and not _REPLACES_WHOLE.search(module.code)
        for match in module.matches(_OVERWRITES) if is_at_risk else ():
            name = match[1] or match[2] or match[3]
            path = re.escape(name)
            reads = rf"open\({path}(?:\)|, [\"']r|, enc)|readFile(?:Sync)?\({path}\b|{path}\.read_text"
            if re.fullmatch(r"[A-Z_.]+|(?:self|this|config)\..*", name) and re.search(reads, module.code):
                yield at(module, match.start(), name)


def lost_on_exit(code: Review) -> Iterator[Seen]:
    for module, match in code.search(r"daemon ?= ?True|setDaemon\(True"):
        holds_work = re.search(r"Queue\(|_?(?:buffer|pending)\b", module.code)
        if holds_work and not re.search(r"atexit|\w\.join\((?:timeout|\d|\))", module.code):
            yield at(module, match.start())
