"""Modules that have grown into each other."""

import re
from collections.abc import Iterator
from itertools import takewhile

from vetrepo.code.outline import Module
from vetrepo.inspector.review_code.effects import SQL, is_connection
from vetrepo.inspector.review_code.reachability import stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.settings import OF_THE_SYSTEM
from vetrepo.records.code import Import

_CONCERNS = {
    "SQL": SQL.pattern,
    "HTTP routes": r"@\w+\.(?:route|get|post)\(|\b(?:app|router)\.(?:get|post)\(",
    "email": r"smtplib|nodemailer",
    "HTML": r"</(?:div|td|li|html|h1|p)>\W*[\"'`]",
    "outgoing requests": r"\brequests\.(?:get|post)\(|urlopen\(|\baxios\.",
    "files": r"(?<![\w.])open\(|\bfs\.\w+\(",
    "passwords": r"(?i)bcrypt|hash\w*\(.*passw|def hash_passw",
    "configuration": r"os\.environ|getenv|process\.env",
    "the command line": r"argparse|argv",
    "prices": r"(?i)\b(?:tax|discount)",
}
_COMMENT_LINE = re.compile(r"\s*[#/*]")
_FRONT_OF_A_PACKAGE = re.compile(r"(?:__init__|index)\.")
_LOW_LEVEL = re.compile(r"models?|db|database|utils?|helpers?|storage|store|config|repositor(?:y|ies)")
_HIGH_LEVEL = re.compile(r"routes?|views?|controllers?|handlers?|cli|server|main|api")


def scattered_configuration(code: Review) -> Iterator[Seen]:
    central = [
        it
        for it in code.back_end
        if stem_of(it.path) in ("config", "settings")
        and code.importers[it.path]
        and any(each.module is it for each in code.variables)
    ]
    strays = [
        it
        for it in code.variables
        if it.module not in central
        and it.module in code.back_end
        and it.name != "PORT"
        and not OF_THE_SYSTEM.fullmatch(it.name)
        and not re.search(r"config|settings", it.module.path)
    ]
    if central and strays and code.reachability.is_program and strays[0].module.is_python == central[0].is_python:
        yield at(
            strays[0].module,
            strays[0].position,
            ticked(it.name for it in strays),
            f"{ticked(it.module.path for it in strays)}, past `{central[0].path}`",
        )


def deprecated_in_use(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.reachability.is_program else ():
        for routine in module.routines if re.search(r"(?i)deprecated", module.text) else ():
            above = takewhile(_COMMENT_LINE.match, reversed(module.text[: routine.start].split("\n")[:-1]))
            opening = module.text[routine.start : routine.end].split("\n")[:3]
            callers = [call for call in code.calls(routine.name) if routine in code.find(call.module, call.callee)]
            if callers and re.search(r"(?i)(?:#|//|\*|\"\"\")\W*deprecated", "\n".join([*above, *opening])):
                yield at(callers[0].module, callers[0].start, routine.label)
        heading = re.search(r"(?im)^\W*(?:deprecated|do not use|legacy)\b", module.text[:300])
        users = [
            path for path in code.importers[module.path] if path in code.by_path and code.by_path[path] not in code.dead
        ]
        if heading and users and module.routine_at(heading.end()) is None:
            yield Seen(users[0], _line_importing(code, users[0], module.path), module.path)


def _imports_of(code: Review, importer: str, imported: str) -> list[Import]:
    stem = stem_of(imported)
    return [it for it in code.product[importer].imports if stem in (*re.split(r"[./]", it.module), *it.names)]


def _line_importing(code: Review, importer: str, imported: str) -> int:
    return next((each.line for each in _imports_of(code, importer, imported)), 1)


def circular_import(code: Review) -> Iterator[Seen]:
    """A package and its own modules often refer to each other, by design."""
    if not code.is_self_contained:
        return
    pairs = ((one, other) for one, imported in code.graph.items() for other in imported if one < other)
    for one, other in pairs:
        if one not in code.graph[other] or _FRONT_OF_A_PACKAGE.search(f"{one} {other}"):
            continue
        ways = [[it for it in _imports_of(code, *way) if not it.type_only] for way in ((one, other), (other, one))]
        if all(ways):
            is_hidden = any(all(it.deferred for it in way) for way in ways)
            hidden = ", which an import inside a function hides" if is_hidden else ""
            yield Seen(one, ways[0][0].line, ticked((one, other)), hidden)
    for cycle in code.inspection.index.import_cycles:
        if 2 < len(cycle) < 5 and not any("__init__" in path for path in cycle):
            yield Seen(cycle[0], 1, ticked(cycle))


def upward_import(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.reachability.is_program else ():
        for other in code.graph.get(module.path, ()) if _LOW_LEVEL.fullmatch(stem_of(module.path)) else ():
            if _HIGH_LEVEL.fullmatch(stem_of(other)) and not _FRONT_OF_A_PACKAGE.search(other):
                yield Seen(module.path, _line_importing(code, module.path, other), module.path, other)


def reaches_into_module(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.is_self_contained else ():
        touched: dict[str, int] = {}
        for other in filter(None, map(code.by_path.get, code.graph.get(module.path, ()))):
            for name, position in (*_touched_through(module, other), *_changed_after_import(code, module, other)):
                touched.setdefault(f"{stem_of(other.path)}.{name}", position)
        if touched:
            yield at(module, min(touched.values()), ticked(touched), module.path)


def _touched_through(module: Module, other: Module) -> Iterator[tuple[str, int]]:
    """`store.rows.append(…)`, or any use of `store._rows`."""
    changes = r"(\w+)(?:\[[^\n=]+\])*(?: [-+]?= |\.(?:append|push|pop|clear|update)\()"
    for match in module.matches(re.compile(rf"(?<![\w./]){re.escape(stem_of(other.path))}\.(?:{changes}|(_[a-z]\w*))")):
        if (name := match[1] or match[2]) in other.variables or (match[2] and f"def {name}(" in other.code):
            yield name, match.start()


def _changed_after_import(code: Review, module: Module, other: Module) -> Iterator[tuple[str, int]]:
    """`from store import rows`, then `rows.append(…)`."""
    imports = code.product[module.path].imports if module.is_python else ()
    for name in (name for each in imports for name in each.names):
        is_a_container = re.match(r"[\[{]|dict|list|default", other.code_of(other.variables.get(name)))
        changes = rf"(?<![\w.]){name}(?:\[[^\n=]+\]+ [-+]?= |\.(?:append|pop|clear)\()"
        if is_a_container and (change := re.search(changes, module.code)):
            yield name, change.start()


def mixed_concerns(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.reachability.is_program else ():
        jobs = [job for job, sign in _CONCERNS.items() if re.search(sign, module.code)]
        is_a_drawer = re.fullmatch(r"utils?|helpers?|common|misc|core|shared", stem_of(module.path))
        if len(set(jobs) - {"configuration", "files"}) >= 4 or (is_a_drawer and len(jobs) >= 3):
            yield Seen(module.path, 1, module.path, f"{', '.join(jobs[:-1])} and {jobs[-1]}")


def bypassed_data_layer(code: Review) -> Iterator[Seen]:
    layers = [
        it
        for it in code.back_end
        if re.fullmatch(r"db|database|storage|store|repo\w*|dao", stem_of(it.path))
        and code.importers[it.path]
        and (SQL.search(it.code) or any(map(is_connection, it.calls)))
    ]
    for module in code.back_end if layers else ():
        own = [call for call in module.calls if is_connection(call)]
        if (
            own
            and module not in layers
            and module.is_python == layers[0].is_python
            and not re.search(r"migrat|seed|script|init|setup", module.path)
            and SQL.search(module.code)
        ):
            yield at(module, own[0].start, module.path, layers[0].path)


def work_at_import(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.reachability.is_program else ():
        if module.is_python and code.importers[module.path] and module.path not in code.reachability.starts:
            for call in module.calls:
                outer = call.node.parent and call.node.parent.parent
                is_plain = outer is not None and module.root in (outer, outer.parent) and outer.type != "if_statement"
                if is_plain and (
                    call.name == "connect"
                    or re.fullmatch(r"_?(?:init|load|create|setup)_(?:db|tables?|schema|data|all)", call.name)
                ):
                    yield at(module, call.start, call.callee, module.path)
                    break
