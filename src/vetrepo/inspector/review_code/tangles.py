"""Modules that have grown into each other."""

import re
from collections.abc import Iterator
from itertools import takewhile

from vetrepo.inspector.review_code.effects import SQL, is_connection
from vetrepo.inspector.review_code.reachability import stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.settings import OF_THE_SYSTEM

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
            ticked(f"{it.name}" for it in strays),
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
            path
            for path in code.importers[module.path]
            if path in code.by_path and code.by_path[path] not in code.reachability.unreached
        ]
        if heading and users and module.routine_at(heading.end()) is None:
            yield Seen(users[0], _line_importing(code, users[0], module.path), module.path)


def _line_importing(code: Review, path: str, imported: str) -> int:
    stem = stem_of(imported)
    return next((it.line for it in code.product[path].imports if stem in (*re.split(r"[./]", it.module), *it.names)), 1)


def circular_import(code: Review) -> Iterator[Seen]:
    """Between two modules. A package and its own modules often refer to each other, by design."""
    for path, imported in code.graph.items() if code.is_self_contained else ():
        for other in imported:
            pair = (path, other)
            if (
                path < other
                and path in code.graph[other]
                and not any(re.search(r"(?:__init__|index)\.", it) for it in pair)
            ):
                ways = [
                    [
                        it
                        for it in code.product[a].imports
                        if stem_of(b) in (*re.split(r"[./]", it.module), *it.names) and not it.type_only
                    ]
                    for a, b in (pair, pair[::-1])
                ]
                if all(ways):
                    hidden = (
                        ", which an import inside a function hides"
                        if any(all(it.deferred for it in way) for way in ways)
                        else ""
                    )
                    yield Seen(path, ways[0][0].line, ticked(pair), hidden)
    for cycle in code.inspection.index.import_cycles if code.is_self_contained else ():
        if 2 < len(cycle) < 5 and not any("__init__" in path for path in cycle):
            yield Seen(cycle[0], 1, ticked(cycle))


def upward_import(code: Review) -> Iterator[Seen]:
    low, high = (
        r"models?|db|database|utils?|helpers?|storage|store|config|repositor(?:y|ies)",
        r"routes?|views?|controllers?|handlers?|cli|server|main|api",
    )
    for path, imported in code.graph.items() if code.reachability.is_program else ():
        for other in imported:
            is_low, is_high = re.fullmatch(low, stem_of(path)), re.fullmatch(high, stem_of(other))
            if (
                is_low
                and is_high
                and path in code.by_path
                and code.by_path[path] in code.back_end
                and not re.search(r"(?:__init__|index)\.", other)
            ):
                yield Seen(path, _line_importing(code, path, other), path, other)


def reaches_into_module(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.is_self_contained else ():
        touched: dict[str, int] = {}
        for other in filter(None, map(code.by_path.get, code.graph.get(module.path, ()))):
            stem = re.escape(stem_of(other.path))
            changes = (
                rf"(?<![\w./]){stem}\.(\w+)(?:\[[^\n=]+\])*(?: [-+]?= |\.(?:append|push|pop|clear"
                rf"|update)\()|(?<![\w./]){stem}\.(_[a-z]\w*)"
            )
            for match in module.matches(re.compile(changes)):
                if (name := match[1] or match[2]) in other.variables or (match[2] and f"def {name}(" in other.code):
                    touched.setdefault(f"{stem_of(other.path)}.{name}", match.start())
            for name in (
                name
                for it in code.product[module.path].imports
                if module.is_python
                for name in it.names
                if name in other.variables
            ):
                if (
                    change := re.search(
                        rf"(?<![\w.]){name}(?:\[[^\n=]+\]+ [-+]?= |\.(?:append|pop|clear)\()", module.code
                    )
                ) and re.match(r"[\[{]|dict|list|default", other.code_of(other.variables[name])):
                    touched.setdefault(f"{stem_of(other.path)}.{name}", change.start())
        if touched:
            yield at(module, min(touched.values()), ticked(touched), module.path)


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
