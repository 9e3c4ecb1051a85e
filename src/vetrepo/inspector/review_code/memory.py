"""Containers that last as long as the process, and those of them that only ever grow."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_EMPTY = re.compile(
    r"\{\s*\}|\[\s*\]|(?:dict|list|set|OrderedDict|Counter|deque)\(\)"
    r"|(?:collections\.)?defaultdict\(.*|new (?:Map|Set)(?:<.*>)?\(\)"
)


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
            made |= {it[1]: routine.body.start_byte + it.start() for it in fields if _EMPTY.fullmatch(it[2].strip())}
    for name, position in made.items():
        importers = [code.by_path[it] for it in code.importers[module.path] if it in code.by_path and "." not in name]
        routines = (each for user in (module, *importers) if name in user.code for each in user.routines)
        if adders := [each for each in routines if adds_to(name).search(each.code) and not _has_its_own(each, name)]:
            yield name, position, adders


def _has_its_own(routine: Routine, name: str) -> bool:
    declared = rf"(?m)(?:const|let|var) {re.escape(name)}\b|^[ \t]*{re.escape(name)} = (?:\[\]|\{{\}}|\w+\()"
    return name in routine.parameters or bool(re.search(declared, routine.code))


def _is_a_container(value: str) -> bool:
    return bool(_EMPTY.fullmatch(value) or re.match(r"\[\s*\{|\{\s*[\"']?\w+[\"']?: ?[\[{]", value))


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
