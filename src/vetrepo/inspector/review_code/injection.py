"""Input that reaches a query, a shell, a file or a page unchecked."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from vetrepo.code.outline import Call, Module, Routine, holds
from vetrepo.inspector.review_code.effects import INPUT, READS_BODY, SQL, is_spawn
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, inside, ticked

_BEFORE_A_VALUE = r"(?:[=<>]|\b(?i:LIKE|LIMIT|OFFSET|ORDER BY|VALUES ?\()|, ?')\s*['\"]?%?"
_INTERPOLATED = re.compile(rf"{_BEFORE_A_VALUE}\$?\{{([^{{}}]+)\}}")
_CONCATENATED = re.compile(rf"{_BEFORE_A_VALUE}[\"'`]\s*\+\s*((?:str\()?[\w.]+(?:\[[^\]]+\])?)")
_FORMATTED = re.compile(rf"{_BEFORE_A_VALUE}(?:%s|\{{\w*\}})[\s\S]*[\"']\s*(?:% ?\(?|\.format\()\s*([\w.]+)")
_CLAUSE = re.compile(r"\b(?:WHERE|AND|OR|ORDER BY|LIMIT)\b")
_MADE_SAFE = re.compile(
    r"^(?:\w+\.)?[A-Z_]+$|(?i:placeholder|marks|escape|quote|param|\bint\(|Number\(|parseInt|len\("
    r"|\.length|join\(|\+\+|^i$|idx|index)"
)
_VALIDATES = re.compile(
    r"(?i)\b4(?:00|22)\b|valid|schema|sanit|bad_?request|isinstance\(|typeof |\bzod|joi\b"
    r"|celebrate|\bcheck\(|\bbody\(|required"
    r"|serializer|form\(|\.(?:safe)?parse\(req|\bif \(?(?:not |!)(?:data|body|payload|req\.body)"
    r"|ValueError|flash\(|compare|check_password|authenticate\("
)
_SANITISES_A_PATH = re.compile(
    r"secure_filename|basename|safe_join|send_from_directory|startswith|startsWith|is_relative_to|\.\.[\"'/]"
    r"|sanitize|\.test\(|match\(|\.name\b|root:"
)
_FILE_CALLS = frozenset(
    "open send_file FileResponse readFile readFileSync writeFile writeFileSync sendFile createReadStream "
    "createWriteStream download unlink unlinkSync remove save".split()
)
_SCREENS_TEXT = re.compile(r"(?i)allowed|whitelist|\bre\.(?:full)?match\(|/\.test\(")
_COPIES_THE_BODY = re.compile(
    r"Object\.assign\(\w+, req\.body\)|\.\.\.req\.body(?![.\w])"
    r"|(?:[uU]pdate\w*|create|new [A-Z]\w+)\((?:[\w.]+, ?)?req\.body[,)]"
    r"|\.update\(request\.(?:json|get_json\(\))\)"
    r"|\b(?!\w*(?:Form|Schema|Request|Input|In|Create|Update|DTO|Dto)\()\w+\(\*\*request\.(?:json|get_json)"
)
_USE_A_SHELL = ("system", "popen", "exec", "execSync", "execAsync")
_HOLE_IN_A_COMMAND = re.compile(r"\{([\w.\[\]'\"]+)\}|[\"'] ?[+%] ?\(?([\w.]+)")
_HOLE_IN_MARKUP = re.compile(r">[^<>{}]*\$?\{([\w.\[\]'\"]+)\}")
_FREE_TEXT = re.compile(r"(?i)name|title|text|body|message|comment|content|desc|query|author|note")
_FETCHES = re.compile(r"(?:requests|httpx|axios)\.(?:get|post|head)|fetch|(?:[\w.]+\.)?urlopen")
_LOGS = re.compile(r"print|(?:\w+\.)*(?:console|log|logger|logging)\.\w+")


def sql_injection(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        if not SQL.search(module.code) or not code.is_self_contained:
            continue
        for whole in dict.fromkeys(map(_expression, module.nodes("string"))):
            text = module.code_of(whole)
            is_tagged = whole.parent is not None and whole.parent.type == "call_expression"
            if is_tagged or not (
                SQL.search(text) or (_CLAUSE.search(text) and SQL.search(module.code_around(whole.start_byte)))
            ):
                continue
            interpolates = re.search(r"(?:^|[\s(])(?:f[\"']|`)", text)
            holes = [
                *(_INTERPOLATED.findall(text) if interpolates else ()),
                *_CONCATENATED.findall(text),
                *_FORMATTED.findall(text),
            ]
            nearby = module.code_around(whole.start_byte)
            if loose := [hole for hole in holes if not _is_safe(hole, nearby)]:
                yield at(module, whole.start_byte, ticked(hole.removeprefix("str(") for hole in loose))


def _expression(string: Node) -> Node:
    """The whole of which it is a piece."""
    joins = ("binary_operator", "binary_expression", "concatenated_string", "parenthesized_expression", "attribute")
    while (outer := string.parent) and (outer.type in joins or (outer.type == "call" and string.type == "attribute")):
        string = outer
    return string


def _is_safe(hole: str, nearby: str) -> bool:
    name = re.escape(hole)
    checked = (
        rf"\b{name} (?:not )?in [\w(\[{{]|(?:includes|has)\({name}\)|(?:\n[ \t]*|const |let ){name} = (?:int\(|m(?:in"
        r"|ax)\(|parseInt|Number|Math\.|[A-Z_]+[.\[]|[\"'])"
    )
    return bool((_MADE_SAFE.search(hole) and not INPUT.search(hole)) or re.search(checked, nearby))


def shell_injection(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for call in filter(is_spawn, module.calls):
            nearby = module.code_around(call.start)
            if "quote" in nearby or not ("shell=True" in call.code or call.name in _USE_A_SHELL):
                continue
            built = re.search(rf"\b{call.first} = (.*)", nearby) if call.first.isidentifier() else None
            holes = ("".join(hole) for hole in _HOLE_IN_A_COMMAND.findall(built[1] if built else call.first))
            if loose := [it for it in holes if not _MADE_SAFE.search(it) and not it.startswith(("__", "sys."))]:
                yield at(module, call.start, ticked(loose))


def unsafe_evaluation(code: Review) -> Iterator[Seen]:
    for call in code.calls("eval", "exec", "load", "loads") if code.is_self_contained else ():
        is_constant = re.fullmatch(r"[\"'][^\"']*[\"']", call.first)
        is_screened = call.name == "eval" and _SCREENS_TEXT.search(call.module.code_around(call.start))
        if _runs_its_argument(call) and not is_constant and not is_screened:
            yield at(call.module, call.start, call.callee)


def _runs_its_argument(call: Call) -> bool:
    if call.callee == "yaml.load" and call.module.is_python:
        return len(call.arguments) == 1 or bool(re.search(r"yaml\.(?:Unsafe)?Loader", call.code))
    return call.callee in ("eval", "pickle.load", "pickle.loads") or (call.callee == "exec" and call.module.is_python)


@lru_cache(maxsize=1)  # each call in a handler asks
def _tainted(handler: Routine) -> set[str]:
    """The names in a handler whose values the client chooses."""
    names = {
        each.partition(":")[0]
        for each in handler.parameters
        if re.fullmatch(r"\w*(?:name|path|file|url)(?:: str)?", each)
    }
    for target, value in re.findall(
        r"^[ \t]*(?:const |let |var )?([\w{][\w{}, ]{0,200}?) = (.+)", handler.code, re.MULTILINE
    ):
        is_replaced = re.search(r"uuid|hash|int\(|\.get\(\w+\)|find|execute|query\(|await (?!req)", value)
        if not is_replaced and (INPUT.search(value) or names.intersection(re.findall(r"\w+", value))):
            names.update(re.findall(r"\w+", target))
    return names


def _holds_input(handler: Routine, text: str) -> bool:
    return bool(INPUT.search(text) or _tainted(handler).intersection(re.findall(r"(?<![\"'./])\b\w+", text)))


def path_traversal(code: Review) -> Iterator[Seen]:
    for handler in code.handlers:
        for call in handler.calls if not _SANITISES_A_PATH.search(handler.code) else ():
            is_file = call.name in _FILE_CALLS and (
                call.name not in ("save", "remove", "open")
                or re.match(r"os\.|open$|f\.|file\.|upload\w*\.", call.callee)
            )
            if is_file and _holds_input(handler, call.first) and "req.file" not in handler.code:
                yield at(handler.module, call.start, call.callee)
                break


def forged_request(code: Review) -> Iterator[Seen]:
    for handler in code.handlers:
        for call in handler.calls if not re.search(r"(?i)allow|hostname|netloc|valid", handler.code) else ():
            address = call.first
            if not _FETCHES.fullmatch(call.callee) or not re.fullmatch(r"[\w.\[\]\"']+", address):
                continue
            is_taken_whole = re.search(rf"{re.escape(address)}\b[^\n]*= ?(?:req|data|body)", handler.code)
            if (is_taken_whole or address.startswith("req.")) and _holds_input(handler, address):
                yield at(handler.module, call.start, call.callee)


def html_injection(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.handlers else ():
        if "</" not in module.code or re.search(r"(?i)escape|sanitiz|purify|\besc\(", module.code):
            continue
        for node in module.nodes("string"):
            text = module.code_of(node)
            holes = _HOLE_IN_MARKUP.findall(text) if re.match(r"f[\"']|`", text) and "</" in text else []
            if (worded := list(filter(_FREE_TEXT.search, holes))) and _is_shown(code, module, node):
                yield at(module, node.start_byte, ticked(worded))


def _is_shown(code: Review, module: Module, node: Node) -> bool:
    nearby = module.code_around(node.start_byte)
    is_handed_on = node.parent is not None and node.parent.type in ("call_expression", "pair")
    in_a_page = "innerHTML" in nearby
    return not is_handed_on and (
        in_a_page or (module.routine_at(node.start_byte) in code.served and "mail" not in nearby.lower())
    )


def unvalidated_input(code: Review) -> Iterator[Seen]:
    checks_all = not code.lacks(r"app\.use\([^\n]*valid|validationpipe|openapivalidator")
    for handler in code.handlers if not checks_all else ():
        routes = code.routes_to(handler)
        body = next((it for it in READS_BODY.finditer(handler.code) if not _is_only_logged(handler, it.start())), None)
        if not body or (not routes and not code.lacks(r"validator|joi\b|zod")):
            continue
        guards = " ".join(route.guards.replace("_required", "") for route in routes)
        reached = code.code_reached(handler)
        refuses = re.search(r"\bif \(?(?:not |!)\w+(?: or | \|\| )", reached) or re.search(
            r"throw new \w*(?:Error|Exception)", reached.removeprefix(handler.code)
        )
        if not _VALIDATES.search(f"{guards} {reached}") and not refuses:
            yield inside(handler, body.start())


def _is_only_logged(handler: Routine, offset: int) -> bool:
    read = handler.module.node_at(handler.body.start_byte + offset)
    return any(_LOGS.fullmatch(call.callee) and holds(call.node, read) for call in handler.calls)


def mass_assignment(code: Review) -> Iterator[Seen]:
    for module, match in code.search(_COPIES_THE_BODY, code.back_end):
        handler = module.routine_at(match.start())
        guards = " ".join(route.guards for route in code.routes_to(handler))
        is_validated = "valid" in (guards + module.code_around(match.start())).lower()
        is_handed_to_a_service = re.search(r"[sS]ervice", module.code[max(0, match.start() - 30) : match.end()])
        if handler in code.handlers and not is_validated and not is_handed_to_a_service:
            yield at(module, match.start())
