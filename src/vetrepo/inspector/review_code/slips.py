"""Plain mistakes that the linters' rules leave out."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import is_guarded, statements_of
from vetrepo.inspector.review_code.memory import adds_to
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text

_MONEY = r"\w*(?:price|amount|balance|cost|subtotal|fee|salary|payment)"
_MONEY_AS_A_FLOAT = re.compile(
    rf"(?i)\b({_MONEY})[\"'\]]*(?: (?-i:REAL|FLOAT|DOUBLE)\b| ?[:=] ?(?:float\b|parseFloat\(|models\.FloatField"
    r"|(?:db\.|sa\.)?Column\((?:db\.|sa\.)?Float|round\([^\n]*, 2\)|[^\n]* \* (?:0\.\d+|\(1 [-+] )))"
)


def mutable_default(code: Review) -> Iterator[Seen]:
    for routine in code.routines:
        for parameter in routine.parameters if routine.module.is_python else ():
            if match := re.fullmatch(r"(\w+)(?:: [^=]+)? ?= ?(?:\[\]|\{\}|set\(\))", parameter):
                changes = adds_to(match[1]).search(routine.code) or re.search(
                    rf"\b{match[1]}\.update\(|(?:\.\w+ =|[\"']:|return) {match[1]}\b(?![.\[])", routine.code
                )
                if changes:
                    yield at(routine.module, routine.start, parameter, "one object is shared by every call")
            elif re.fullmatch(
                r"\w+(?:: [^=]+)? ?= ?(?:datetime\.)*(?:now|utcnow|date\.today|today|time\.time|uuid\.uuid4)\(\)",
                parameter,
            ):
                yield at(routine.module, routine.start, parameter, "it is worked out once, when the module loads")


def shared_class_state(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for node in module.nodes("class") if module.is_python else ():
            text = module.code_of(node)
            for step in statements_of(node.child_by_field_name("body")):
                match = re.fullmatch(
                    r"(\w+)(?:: [^=]+)? = (?:\[\]|\{\}|set\(\))",
                    module.code[step.start_byte : min(step.end_byte, step.start_byte + 99)],
                )
                if (
                    match
                    and re.match(r"class \w+:", text)
                    and adds_to(f"self.{match[1]}").search(text)
                    and f"self.{match[1]} =" not in text
                ):
                    yield at(module, step.start_byte, f"{module.field(node, 'name')}.{match[1]}")


def changed_while_iterated(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for node in [*module.nodes("loop"), *(call.node for call in module.calls if call.name == "forEach")]:
            text = module.code_of(node)
            over = re.match(
                r"for [\w, ()]+ in (?:enumerate\()?([\w.]+?)(?:\.(?:items|keys|values)\(\))?\)?:|for \((?:const"
                r"|let) \w+ of ([\w.]+)\)|([\w.]+)\.forEach\(|for \(let \w+ = 0; \w+ < ([\w.]+)\.length",
                text,
            )
            name = over and next(filter(None, over.groups()))
            change = name and re.search(
                rf"(?<![\w.])(?:{re.escape(name)}\.(?:remove|pop|splice)\(|del {re.escape(name)}\[)", text
            )
            if name and change and not re.search(r"\b(?:break|return)\b|--|-= 1", text[change.end() :]):
                yield at(module, node.start_byte + change.start(), name)


def off_by_one(code: Review) -> Iterator[Seen]:
    loops = r"for \((?:let|var) (\w+) = 0; \1 <= ([\w.]+)\.length;|for (\w+) in range\((?:0, )?len\(([\w.]+)\) \+ 1\)"
    for module, match in code.search(loops):
        if f"{match[2] or match[4]}[{match[1] or match[3]}]" in module.code[match.end() : match.end() + 200]:
            yield at(module, match.start(), f"the loop runs one step past the end of `{match[2] or match[4]}`")
    for module, match in code.search(r"\b(?:offset|start|skip)\w* = page \* \w+"):
        if re.search(
            r"""page(?:: int)? ?= ?1\b|page["'], ["']?1\b|page[^\n]{0,12}\|\| ["']?1\b""", module.code
        ) and not re.search(r"page ?-", module.code):
            yield at(
                module,
                match.start(),
                "pages count from 1 but the offset is `page` times the size, so the first page is skipped",
            )


def division_by_zero(code: Review) -> Iterator[Seen]:
    for module, match in code.search(r" / (?:len\(([\w.]+)\)|([\w.]+)\.length\b)"):
        name, routine = match[1] or match[2], module.routine_at(match.start())
        if not routine or not code.is_self_contained or is_guarded(module.node_at(match.start())):
            continue
        is_tested = re.search(
            rf"(?:\bif|\bassert|\bwhile|&&)\b[^\n]*\b{re.escape(name)}\b|{re.escape(name)}\.length ?[?>=]"
            rf"|\bfor\b[^\n]* in {re.escape(name)}:",
            routine.code,
        )
        is_sized = re.search(r"\bif\b[^\n]*(?:len\(|\.length)", module.code[routine.start : match.start()])
        if not (is_tested or is_sized) and not name.isupper() and re.search(r"sum|total|reduce", routine.code):
            yield at(module, match.start(), name)


def float_money(code: Review) -> Iterator[Seen]:
    for path, text in code.back_end_and_schemas.items() if code.is_self_contained else ():
        if kept := next((it for it in _MONEY_AS_A_FLOAT.finditer(text) if not _is_only_tested(it[1], text)), None):
            yield in_text(path, text, kept.start(), kept[1])


def _is_only_tested(name: str, text: str) -> bool:
    return f"isNaN({name})" in text and len(re.findall(rf"\b{name}\b", text)) == 2


def naive_time(code: Review) -> Iterator[Seen]:
    local = [
        call
        for call in code.calls("now")
        if call.callee.endswith("datetime.now")
        and not call.arguments
        and not call.module.code.startswith((".strftime", ".year", ".timestamp"), call.node.end_byte)
        and ".astimezone" not in call.module.code
    ]
    utc = code.calls("utcnow") + [call for call in code.calls("now") if "utc" in call.first.lower()]
    if local and utc and code.is_self_contained:
        yield at(
            local[0].module,
            local[0].start,
            detail=f", while `{utc[0].module.path}` uses UTC at line {utc[0].module.line_at(utc[0].start)}",
        )
    elif local and code.service:
        yield at(local[0].module, local[0].start)


def missing_return(code: Review) -> Iterator[Seen]:
    pattern = r"\bif \([^\n]*\) \{\s*res\.status\([45]\d\d\)[^\n]*\n\s*\}(?!\s*else)(?=\s*[\w])"
    for module, match in code.search(pattern):
        routine = module.routine_at(match.start())
        if routine and re.search(r"\bres\.|\bnext\(", module.code[match.end() : routine.end]):
            yield at(module, match.start())


def unreleased_lock(code: Review) -> Iterator[Seen]:
    for call in code.calls("acquire"):
        routine = call.module.routine_at(call.start)
        if routine and "lock" in call.callee.lower() and ".release()" in routine.code and "finally" not in routine.code:
            yield at(call.module, call.start, call.callee.removesuffix(".acquire"))
