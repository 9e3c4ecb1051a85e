"""Work and memory that grow with the amount of data."""

import re
from collections.abc import Iterator
from itertools import islice

from vetrepo.code.outline import Routine, holds
from vetrepo.inspector.review_code.effects import READS_A_FILE
from vetrepo.inspector.review_code.memory import stores
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, inside, ticked

_PAGES = re.compile(
    r"(?i)\blimit\b|pagina|offset|per_?page|page_?size|\bpage\b|\btake\b|\.slice\(|\[-?\w*:-?\w*\]|cursor="
)
_LOADS_ALL = re.compile(
    r"\.fetchall\(\)|\.(?:query|objects)(?:\.order_by\([^\n]*\))?\.all\(\)(?!\.count)"
    r"|\.query\(\w+\)\.all\(\)|\b[A-Z]\w+\.find\((?:\{\})?\)"
    r"|\.find(?:All|Many)\(\)|\.all\(\s*[\"'`]SELECT|[\"'`]\)\s*\.all\("
    r"|\.query\(\s*[\"'`]SELECT(?![^\"'`]*WHERE \w*\.?id)"
)
_ONE_ROW = re.compile(r"(?i)\bSELECT\s+(?:COALESCE\()?(?:COUNT|SUM|AVG|MIN|MAX|EXISTS) ?\(|\bSELECT (?:1|NOW\(\))")
_WHOLE_TABLE = re.compile(
    r"""["'`]SELECT [\w*, ]+ FROM (\w+)(?: ORDER BY [\w ]+)?["'`]|\b([A-Z]\w+)\.(?:query\.all\(\)"""
    r"""|objects\.all\(\)(?!\.)|find\((?:\{\})?\)|findAll\(\))"""
)
_SUMMARY = re.compile(r"(?i)stat|summary|count|health|metric|total|export|report")
_ANSWERS = re.compile(r"(?m)json|render|send|^[ \t]*return [\[{a-z]")
_CONTAINS = re.compile(r"""LIKE ['"]%|["'`]%(?:\$?\{|["'] ?\+)""")
_SIFTS = re.compile(
    r"\bfor \w+ in [^\n]*(?: if |:\s+if )|\.(?:filter|find|reduce)\(\(?\w+(?:, \w+)?\)? =>|\bsum\(|\bsorted\(|\+= "
)
_LIMITS_UPLOADS = r"max_content_length|limits ?[:,}]|max_?(?:file|upload|body)|client_max_body|content.length"
_TAKES_AN_UPLOAD = re.compile(r"\brequest\.files\b|\bmulter\(|: UploadFile\b|\bbody \+= chunk")


def no_paging(code: Review) -> Iterator[Seen]:
    modules = code.back_end if code.handlers else []
    in_memory = [name.rpartition(".")[2] for module in modules for name, _, _ in stores(code, module)]
    for handler in code.handlers:
        routes, reached = code.routes_to(handler), code.code_reached(handler)
        if not any(route.method in ("GET", "ANY") for route in routes) or not _ANSWERS.search(handler.code):
            continue
        path = routes[0].path
        is_of_one_record = any(re.search(r"[<:{][^/]*/?$", route.path) for route in routes)
        is_a_summary = _SUMMARY.search(f"{handler.name} {path}") or "GROUP BY" in reached
        if is_of_one_record or is_a_summary or _PAGES.search(f"{reached} {handler.parameters}"):
            continue
        from_a_file = READS_A_FILE.search(reached) and re.search(r"s/?$|search|list|all$|feed", path)
        if from_a_file or _lists_a_table(code, handler, path) or any(_returns_all(it, reached) for it in in_memory):
            yield at(handler.module, handler.start)


def _lists_a_table(code: Review, handler: Routine, path: str) -> bool:
    """A function that runs whatever SQL it is given says nothing of this handler's query."""
    loaders = filter(_loads_many_rows, code.reach(handler))
    return any(it is handler or path.endswith("s") or not re.search(r"\((?:sql|query)", it.code) for it in loaders)


def _returns_all(container: str, text: str) -> bool:
    whole = rf"(?<!len\()\b{re.escape(container)}\b(?:\.values\(\)|\)|;|$|\}})"
    return bool(re.search(rf"(?m)(?:return|json\w*\(|: )[^\n]*{whole}", text))


def _loads_many_rows(routine: Routine) -> bool:
    selects = len(re.findall(r"(?i)\bSELECT\s", routine.code))
    only_adds_up = selects and selects == len(_ONE_ROW.findall(routine.code))
    return bool(_LOADS_ALL.search(routine.code)) and not only_adds_up


def full_scan(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        if "LIKE" in routine.code and (like := _CONTAINS.search(routine.code)):
            yield inside(routine, like.start(), "searches with `LIKE '%…%'`, which no index can serve")
        for offset, what in islice(_loads_in_full(code, routine), 1):
            if _SIFTS.search(routine.code, offset):
                yield inside(routine, offset, f"loads {what} into memory, then filters or adds it up in code")


def _loads_in_full(code: Review, routine: Routine) -> Iterator[tuple[int, str]]:
    """Where it does so, and what. A query that is added to afterwards may well get a condition."""
    whole = _WHOLE_TABLE.search(routine.code)
    if whole and "+=" not in routine.code[whole.end() : whole.end() + 120]:
        yield whole.end(), f"the whole `{whole[1] or whole[2]}` table"
    for call in routine.calls:
        if any(map(_loads_everything, code.find(routine.module, call.callee))):
            yield call.start - routine.body.start_byte, f"every record through `{call.callee}`"


def _loads_everything(routine: Routine) -> bool:
    given = [each for each in routine.parameters if each != "self"]
    if len(given) > 1 or re.search(r"(?i)config|setting|parse|import|2|_to_", routine.name):
        return False
    return "WHERE" not in routine.code and bool(_WHOLE_TABLE.search(routine.code) or READS_A_FILE.search(routine.code))


def missing_index(code: Review) -> Iterator[Seen]:
    if not code.service or not code.lacks(r"create (?:unique )?index"):
        return
    tables = dict(
        re.findall(r"(?is)CREATE TABLE (?:IF NOT EXISTS )?(\w+)\s*\((.{1,2000}?)\)\s*(?:;|[\"'`])", code.everything)
    )
    wanting: dict[str, Seen] = {}
    for module in code.back_end if tables else ():
        for match in re.finditer(r"FROM (\w+) WHERE (\w+) ?[=<>]", module.code):
            column = re.search(rf"(?i)\b{match[2]}\b[^,]*", tables.get(match[1], ""))
            if (
                column
                and not re.search(r"(?i)primary|unique", column[0])
                and not re.search(rf"(?i)(?:KEY|UNIQUE) ?\({match[2]}\b", tables[match[1]].replace("FOREIGN KEY", ""))
            ):
                wanting.setdefault(f"{match[1]}.{match[2]}", at(module, match.start()))
    if wanting:
        yield next(iter(wanting.values()))._replace(subject=ticked(wanting))


def quadratic_work(code: Review) -> Iterator[Seen]:
    pattern = (
        r"\bfor [\w, ]+ in (?:enumerate\()?(\w+)\)?:\n(?:[^\n]*\n){0,3}?[ \t]+for [\w, ]+ in (?:enumerate\()?\1\b"
        r"|\bfor \(const \w+ of (\w+)\) \{\n(?:[^\n]*\n){0,3}?[ \t]+for \(const \w+ of \2\)"
    )
    for module, match in code.search(pattern) if code.reachability.is_program else ():
        if holds(module.node_at(match.start()), module.node_at(match.end() - 2)):
            yield at(module, match.start(), match[1] or match[2])


def unlimited_upload(code: Review) -> Iterator[Seen]:
    for module, match in code.first(_TAKES_AN_UPLOAD) if code.handlers and code.lacks(_LIMITS_UPLOADS) else ():
        yield at(module, match.start())


def whole_file_in_memory(code: Review) -> Iterator[Seen]:
    pattern = (
        r"\.readlines\(\)|\.read(?:_text)?\(\)\.split|\blist\(csv\.\w+\(|\blist\(reader\)"
        r"|\breadFile(?:Sync)?\([^\n]*\)\s*(?:\.\w+\(\)\s*)?\.split\(|\b(?:upload|file)\w*\.read\(\)|memoryStorage\("
    )
    for module, match in code.search(pattern, code.back_end) if code.reachability.is_program else ():
        nearby = module.code_around(match.start())
        if (
            module.routine_at(match.start())
            and re.search(r"(?i)\blog|csv|upload|events|records|rows|jsonl", nearby)
            and not re.search(r"(?i)config|\.env|template", nearby)
        ):
            yield at(module, match.start())


def linear_search(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.handlers else ():
        for name, _, adders in stores(code, module):
            if "cache" in name.lower() or not any(each in code.served for each in adders):
                continue
            for routine in module.routines:
                if routine in code.served and (found := _scan_of(name).search(routine.code)):
                    yield inside(routine, found.start(), name)


def _scan_of(name: str) -> re.Pattern[str]:
    """Not `items = items.filter(…)`, which is how an item is removed."""
    held = re.escape(name)
    return re.compile(
        rf"(?<![\w.])(?<!{held} = ){held}\.(?:find|findIndex|filter|some)\("
        rf"|\bfor [\w, ]+ in {held}(?:\.(?:values|items)\(\))?(?: if |:\s+if )"
        rf"|\bof {held}(?:\.values\(\))?\) \{{\s*if "
    )


def no_retention(code: Review) -> Iterator[Seen]:
    pattern = (
        r"INSERT INTO (\w*(?:events|logs?|metrics|checks|readings|clicks|history|samples|results|deliveries|views))\b"
    )
    for module in code.back_end if code.service and code.lacks(r"delete from|truncate|retention|prune|purge") else ():
        if match := re.search(pattern, module.code):
            yield at(module, match.start(), match[1])
