"""State that two requests or threads can change at once, and state that only ever grows."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.effects import LOCKS, READS_A_FILE, WRITES_A_FILE, WRITES_ROWS, is_query
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, inside, ticked

EMPTY = re.compile(
    r"\{\s*\}|\[\s*\]|(?:dict|list|set|OrderedDict|Counter|deque)\(\)"
    r"|(?:collections\.)?defaultdict\(.*|new (?:Map|Set)(?:<.*>)?\(\)"
)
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


def adds_to(name: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![\w$]){re.escape(name)}(?:\[[^\n=]+\] ?\+?=[^=]|(?:\[[^\n]+\])?\.(?:append|push|add|set"
        r"|setdefault|unshift|extend|insert)\()"
    )


def stores(code: Review, module: Module) -> Iterator[tuple[str, int, list[Routine]]]:
    """Each container that lasts as long as the process, where it is made, and the routines that add to it."""
    made = {
        name: value.start_byte for name, value in module.variables.items() if _is_a_container(module.code_of(value))
    }
    for routine in module.routines:
        if routine.name in ("__init__", "constructor") and _is_made_once(code, routine):
            fields = re.finditer(r"((?:self|this)\.\w+)(?:: [^=\n]+)? = ([^\n;]+)", routine.code)
            made |= {it[1]: routine.body.start_byte + it.start() for it in fields if EMPTY.fullmatch(it[2].strip())}
    for name, position in made.items():
        pattern = adds_to(name)
        users = [
            module,
            *(code.by_path[path] for path in code.importers[module.path] if path in code.by_path and "." not in name),
        ]
        routines = [each for user in users if name in user.code for each in user.routines]
        adders = [
            each
            for each in routines
            if pattern.search(each.code)
            and not re.search(
                rf"(?:const|let|var) {re.escape(name)}\b|^[ \t]*{re.escape(name)} = (?:\[\]|\{{\}}|\w+\()",
                each.code,
                re.MULTILINE,
            )
            and name not in each.parameters
        ]
        if adders:
            yield name, position, adders


def _is_a_container(value: str) -> bool:
    return bool(EMPTY.fullmatch(value) or re.match(r"\[\s*\{|\{\s*[\"']?\w+[\"']?: ?[\[{]", value))


def _is_made_once(code: Review, constructor: Routine) -> bool:
    name = constructor.module.field(constructor.owner, "name")
    made = code.calls(name)
    return bool(made) and all(call.module.routine_at(call.start) not in code.served for call in made)


def unbounded_growth(code: Review) -> Iterator[Seen]:
    for module in code.back_end:
        for name, position, adders in stores(code, module) if code.service or len(code.modules) < 4 else ():
            last = re.escape(name.rpartition(".")[2])
            shrinks = (
                rf"\b{last}(?:\[[^\n]+\])?\.(?:pop\w*|clear|remove|discard|delete|shift|splice)\("
                rf"|del(?:ete)? [\w.]*{last}\[|\b{last}\.length = |\b{last}\[:\] =|\b{last}\[\w+\] = \[(?:\]$"
                r"|\w+ for )"
            )
            is_reset = len(re.findall(rf"\b{last}\b(?:: [^=\n]+|, [\w.]+)? = ", module.code)) > 1
            lasts = any(each in code.served for each in adders) or (
                re.search(r"(?i)cache|seen|history|memo|log", name) and (code.service or "cache" in name.lower())
            )
            if lasts and not is_reset and not re.search(shrinks, code.everything, re.MULTILINE):
                yield at(module, position, name)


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
    return len({route.method for route in code.routes if route.handler is routine}) > 2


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
    for module in code.modules:
        if not module.is_python:
            continue
        threaded = [
            each
            for name in re.findall(r"(?:target=|\.submit\(|Timer\([^,]+, )([\w.]+)", module.code)
            for found in code.find(module, name)
            for each in code.reach(found)
        ]
        has_threads = bool(re.search(r"Thread|Timer\(", module.code))
        for routine in module.routines:
            runs_at_once = (has_threads and routine in threaded) or (
                routine in code.served and not code.served[routine].is_async
            )
            if (
                not runs_at_once
                or LOCKS.search(routine.code)
                or any(
                    LOCKS.search(it.module.code_around(it.start))
                    for it in code.calls(routine.name)
                    if it.module.routine_at(it.start)
                )
            ):
                continue
            names = [
                name
                for name in module.variables
                if re.search(
                    rf"(?<![\w.]){name}(?:\[[^\n=]+\])* [-+]= |(?<![\w.]){name}\[[^\n=]+\] = {name}\.get\(",
                    routine.code,
                )
                and (f"{name}[" in routine.code or "global " in routine.code)
            ]
            if routine in threaded and has_threads:
                names += re.findall(r"(self\.\w+)(?:\[[^\n=]+\])? (?:[-+]= |= \[\])", routine.code)
                names += re.findall(r"(self\.\w+)\.clear\(\)", routine.code) if "Event(" not in module.code else []
            if names:
                yield at(module, routine.start, ticked(names))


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
        tables = list(re.finditer(r"(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)", routine.code))
        if len({each[1] for each in tables}) > 1 and not LOCKS.search(routine.code):
            between = routine.code[tables[0].end() : tables[-1].start()]
            if (not routine.module.is_python or ".commit()" in between) and not re.search(
                r"\b(?:else|elif|return)\b", between
            ):
                yield at(
                    routine.module, routine.body.start_byte + tables[0].start(), ticked(each[1] for each in tables)
                )


def unsafe_overwrite(code: Review) -> Iterator[Seen]:
    """Of a file that the same module reads its state back from."""
    for module in code.back_end:
        if not READS_A_FILE.search(module.code) or re.search(
            r"\.(?:rename|renameSync)\(|os\.replace|tmp|[tT]emp(?:file|orary)|atomic", module.code
        ):
            continue
        for match in module.matches(
            re.compile(r"""(?:open\(([\w.]+), ["']wb?["']|writeFile(?:Sync)?\(([\w.]+),|\b([\w.]+)\.write_text\()""")
        ):
            path = re.escape(match[1] or match[2] or match[3])
            is_lasting = re.fullmatch(r"[A-Z_\\.]+|(?:self|this|config)\\\..*", path)
            if is_lasting and re.search(
                rf"open\({path}(?:\)|, [\"']r|, enc)|readFile(?:Sync)?\({path}\b|{path}\.read_text", module.code
            ):
                yield at(module, match.start(), match[1] or match[2] or match[3])


def lost_on_exit(code: Review) -> Iterator[Seen]:
    for module, match in code.search(r"daemon ?= ?True|setDaemon\(True"):
        holds_work = re.search(r"Queue\(|_?(?:buffer|pending)\b", module.code)
        if holds_work and not re.search(r"atexit|\w\.join\((?:timeout|\d|\))", module.code):
            yield at(module, match.start())
