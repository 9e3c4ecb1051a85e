"""What works for one user and stops working for a thousand."""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from vetrepo.code.outline import LOOPS, Call, Module, Routine, around, holds
from vetrepo.inspector.review_code.effects import (
    READS_A_FILE,
    SQL,
    WRITES_A_FILE,
    is_connection,
    is_http,
    is_query,
    is_sleep,
    is_spawn,
)
from vetrepo.inspector.review_code.races import stores
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.routes import STARTS_A_SERVER
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_COMPREHENSIONS = ("list_comprehension", "dictionary_comprehension", "set_comprehension", "generator_expression")
_PAGES = re.compile(r"(?i)\blimit\b|pagina|offset|per_?page|page_?size|\bpage\b|\btake\b|\.slice\(|\[-?\w*:-?\w*\]|cursor=")
_LOADS_ALL = re.compile(
    r"\.fetchall\(\)|\.(?:query|objects)(?:\.order_by\([^\n]*\))?\.all\(\)(?!\.count)|\.query\(\w+\)\.all\(\)|\b[A-Z]\w+\.find\((?:\{\})?\)"
    r"|\.find(?:All|Many)\(\)|\.all\(\s*[\"'`]SELECT|[\"'`]\)\s*\.all\(|\.query\(\s*[\"'`]SELECT(?![^\"'`]*WHERE \w*\.?id)"
)
_WHOLE_TABLE = re.compile(r"""["'`]SELECT [\w*, ]+ FROM (\w+)(?: ORDER BY [\w ]+)?["'`]|\b([A-Z]\w+)\.(?:query\.all\(\)|objects\.all\(\)(?!\.)|find\((?:\{\})?\)|findAll\(\))""")
_HEAVY = re.compile(
    r"Image\.open|sharp|Jimp\.read|cv2\.\w+|pdfkit\.\w+|PDFDocument|canvas\.Canvas|puppeteer\.launch|(?:pd|pandas)\.read_\w+"
    r"|(?:joblib|torch|pickle|spacy)\.load|zipfile\.ZipFile|plt\.savefig"
)
_HANDED_OFF = re.compile(r"Thread\(|\.delay\(|\.submit\(|add_task\(|setImmediate|setTimeout\((?!r)|enqueue|create_task|to_thread|run_in_executor")


def file_as_database(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.reachability.is_program else ():
        is_a_store = re.search(r"(?i)stor(?:e|age)|\bdb\b|database|repo|persist", module.path) and module not in code.reachability.unreached
        written = [it for it in module.routines if (it in code.served or is_a_store or (code.service and not code.handlers)) and WRITES_A_FILE.search(it.code)]
        if written and any(READS_A_FILE.search(each.code) for each in code.modules) and not re.search(r"(?i)export|config|cache|report(?!s)", written[0].name):
            names = re.findall(r"""[\w.-]+\.(?:jsonl?|csv|pkl|pickle|ya?ml|ndjson)(?=["'`])""", module.code)
            how = "appended to and read back whole" if re.search(r"[\"']a[\"']|appendFile", written[0].code) else "read and rewritten whole"
            yield at(module, written[0].start, f" ({ticked(names, 3)})" if names else "", how)


def memory_as_database(code: Review) -> Iterator[Seen]:
    saves_nothing = code.reachability.is_program and code.lacks(r"open\(|write|sql|mongo|redis|dump|shelve|prisma")
    for module in code.back_end if code.service or saves_nothing else ():
        is_a_store = saves_nothing and re.search(r"(?i)stor(?:e|age)|\bdb\b|database|repo", module.path)
        kept = [
            (name, position)
            for name, position, adders in stores(code, module)
            if is_a_store or any(it in code.served for it in adders) or (not code.handlers and re.search(r"(?i)seen|sent|state|done|processed|last", name))
        ]
        if kept:
            yield at(module, kept[0][1], ticked(name for name, _ in kept), module.path)


def sqlite_in_service(code: Review) -> Iterator[Seen]:
    if code.handlers and code.lacks(r"psycopg|asyncpg|mysql|[\"']pg[\"']|database_ur[il][\"']|dj_database"):
        pattern = r"""sqlite3\.(?:connect|Database)\(|["']sqlite:///|["']django\.db\.backends\.sqlite3|require\(["']better-sqlite3|from ["']better-sqlite3"""
        for module, match in list(code.search(pattern))[:1]:
            yield at(module, match.start())


def connection_per_request(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        is_kept = re.search(r"\bglobal |if \(!|is None|if not _|_local\b", routine.code) and not re.search(r"\bg\.", routine.code)
        if not is_kept and not any("cache" in each for each in routine.decorators):
            for call in list(filter(is_connection, routine.calls))[:1]:
                yield at(routine.module, call.start, call.callee)


def shared_connection(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.handlers else ():
        for name, value in module.variables.items():
            if re.match(r"(?:sqlite3|psycopg2?|pymysql)\.connect\(|mysql\.createConnection\(|new (?:pg\.)?Client\(", module.code_of(value)):
                if any(map(is_connection, module.calls_in(value))) and module.routines:
                    yield at(module, value.start_byte, name)


def _loop_around(call: Call) -> Node | None:
    """One over data, which runs the call once for each item."""
    module, node = call.module, call.node
    while outer := around(node, *LOOPS[:2], *_COMPREHENSIONS, "call_expression", within=("function_definition", "function_declaration", "method_definition")):
        node = outer
        if outer.type == "call_expression":
            if module.field(outer, "function").endswith((".map", ".forEach")) and holds(outer.child_by_field_name("arguments"), call.node):
                return outer
        elif holds(outer.child_by_field_name("body"), call.node) and not re.search(r"(?i)^for[^\n]*(?:attempt|retr|tries| (?:in|of) [\[(])", module.code_of(outer)):
            return outer
    return None


def _once_per_item(code: Review, routines: list[Routine], does: Callable[[Call], bool]) -> Iterator[Call]:
    for routine in routines:
        for call in routine.calls:
            if routine.module.routine_at(call.start) is routine and (does(call) or _leads_to(code, call, does)) and _loop_around(call):
                yield call
                break


def _leads_to(code: Review, call: Call, does: Callable[[Call], bool]) -> bool:
    return any(does(inner) for found in code.find(call.module, call.callee) for each in code.reach(found)[:4] for inner in each.calls)


def _running(code: Review) -> list[Routine]:
    """Those whose speed matters: not set-up, and not in a library or a browser."""
    if not code.reachability.is_program:
        return []
    chosen = (each for module in code.back_end if not re.search(r"migrat|seed|scripts?/", module.path) for each in module.routines)
    return [each for each in chosen if not re.search(r"(?i)init|seed|migrat|setup|populate", each.name)]


def query_in_loop(code: Review) -> Iterator[Seen]:
    for call in _once_per_item(code, _running(code), is_query):
        yield at(call.module, call.start, call.callee[-60:])


def call_in_loop(code: Review) -> Iterator[Seen]:
    for does, what in ((is_http, "an HTTP request"), (is_spawn, "a new process"), (_sends_mail, "an email"), (_rereads, "a whole file's read or rewrite")):
        for call in _once_per_item(code, _running(code) if code.service or len(code.readable) < 12 else [], does):
            if (loop := _loop_around(call)) and (loop.type != "call_expression" or does is _rereads):
                yield at(call.module, call.start, call.callee[-60:], what)


def _sends_mail(call: Call) -> bool:
    return call.callee in ("smtplib.SMTP", "smtplib.SMTP_SSL", "mail.send", "send_mail") or call.callee.endswith(".sendMail")


def _rereads(call: Call) -> bool:
    is_fixed = re.match(r"(?:\w+\.)?[A-Z_]+$|[\w.(, ]*[\"'][\w/.]+\.json[\"']\)?$", call.first)
    if re.fullmatch(r"[A-Z_]+\.(?:read|write)_text", call.callee):
        return True
    return bool(is_fixed) and call.name in ("open", "readFileSync", "writeFileSync") and not re.search("[\"']a[\"']", call.code)


def slow_work_in_request(code: Review) -> Iterator[Seen]:
    for routine, handler in code.served.items():
        if _HANDED_OFF.search(handler.code) or _HANDED_OFF.search(routine.code):
            continue
        kinds = {what: call for call in reversed(routine.calls) if (what := _slow_work(call))}
        for what, call in kinds.items():
            through = f" (in `{routine.label}`)" if routine is not handler else ""
            yield at(routine.module, call.start, code.request_of(handler), f"{what} with `{call.callee[-50:]}`{through}")


def _slow_work(call: Call) -> str:
    if is_sleep(call):
        return "sleeps"
    if _sends_mail(call):
        return "sends email"
    if is_spawn(call):
        return "spawns a new process"
    if is_http(call):
        return "calls another service over HTTP"
    return "does heavy processing" if _HEAVY.fullmatch(call.callee) else ""


def blocked_event_loop(code: Review) -> Iterator[Seen]:
    for routine in code.routines:
        if routine.module.is_python:
            is_async = routine.is_async and not _HANDED_OFF.search(routine.code)
            blocking = [it for it in routine.calls if re.fullmatch(r"time\.sleep|requests\.\w+|subprocess\.(?:run|call|check_\w+)|sqlite3\.connect", it.callee)] if is_async else []
        else:
            blocking = [it for it in routine.calls if it.name.endswith("Sync") and it.name not in ("existsSync", "mkdirSync")] if routine in code.served else []
        if blocking:
            yield at(routine.module, blocking[0].start, ticked(call.name if not routine.module.is_python else call.callee for call in blocking))


def no_paging(code: Review) -> Iterator[Seen]:
    kept = [name.rpartition(".")[2] for module in code.back_end for name, _, _ in stores(code, module)] if code.handlers else []
    for handler in code.handlers:
        routes = [route for route in code.routes if route.handler is handler]
        reached = code.code_reached(handler)
        if not any(route.method in ("GET", "ANY") for route in routes) or _PAGES.search(f"{reached} {handler.parameters}"):
            continue
        is_one = any(re.search(r"[<:{][^/]*/?$", route.path) for route in routes)
        is_summary = re.search(r"(?i)stat|summary|count|health|metric|total|export|report", f"{handler.name} {routes[0].path}") or "GROUP BY" in reached
        from_memory = any(re.search(rf"(?:return|json\w*\(|: )[^\n]*(?<!len\()\b{re.escape(name)}\b(?:\.values\(\)|\)|;|$|\}})", reached, re.MULTILINE) for name in kept)
        from_file = READS_A_FILE.search(reached) and re.search(r"s/?$|search|list|all$|feed", routes[0].path)
        loaders = [each for each in code.reach(handler) if _LOADS_ALL.search(each.code)]
        from_table = any(each is handler or "(sql" not in each.code.replace("(query", "(sql") or routes[0].path.endswith("s") for each in loaders)
        answers = re.search(r"json|render|send|^\s*return [\[{a-z]", handler.code, re.MULTILINE)
        if not is_one and not is_summary and answers and (from_table or from_memory or from_file):
            yield at(handler.module, handler.start)


def full_scan(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        text = routine.code
        if like := re.search(r"""LIKE ['"]%|["'`]%(?:\$?\{|["'] ?\+)""", text) if "LIKE" in text else None:
            yield at(routine.module, routine.body.start_byte + like.start(), "searches with `LIKE '%…%'`, which no index can serve")
        whole = _WHOLE_TABLE.search(text)
        loaders = [call for call in routine.calls for found in code.find(routine.module, call.callee) if _loads_everything(found)]
        start = whole.end() if whole and "+=" not in text[whole.end() : whole.end() + 120] else loaders[0].start - routine.body.start_byte if loaders else None
        sifts = start is not None and re.search(r"\bfor \w+ in [^\n]*(?: if |:\s+if )|\.(?:filter|find|reduce)\(\(?\w+(?:, \w+)?\)? =>|\bsum\(|\bsorted\(|\+= ", text[start:])
        if sifts and start is not None:
            what = f"the whole `{whole[1] or whole[2]}` table" if whole else f"every record through `{loaders[0].callee}`"
            yield at(routine.module, routine.body.start_byte + start, f"loads {what} into memory, then filters or adds it up in code")


def _loads_everything(routine: Routine) -> bool:
    is_plain = len([each for each in routine.parameters if each != "self"]) < 2 and not re.search(r"(?i)config|setting", routine.name)
    return is_plain and bool(_WHOLE_TABLE.search(routine.code) or READS_A_FILE.search(routine.code)) and "WHERE" not in routine.code


def missing_index(code: Review) -> Iterator[Seen]:
    if not code.service or not code.lacks(r"create (?:unique )?index"):
        return
    tables = dict(re.findall(r"(?is)CREATE TABLE (?:IF NOT EXISTS )?(\w+)\s*\((.{1,2000}?)\)\s*(?:;|[\"'`])", code.everything))
    wanting: dict[str, Seen] = {}
    for module in code.back_end if tables else ():
        for match in re.finditer(r"FROM (\w+) WHERE (\w+) ?[=<>]", module.code):
            column = re.search(rf"(?i)\b{match[2]}\b[^,]*", tables.get(match[1], ""))
            if column and not re.search(rf"(?i)primary|unique", column[0]) and not re.search(rf"(?i)(?:KEY|UNIQUE) ?\({match[2]}\b", tables[match[1]].replace("FOREIGN KEY", "")):
                wanting.setdefault(f"{match[1]}.{match[2]}", at(module, match.start()))
    if wanting:
        yield next(iter(wanting.values()))._replace(subject=ticked(wanting))


def quadratic_work(code: Review) -> Iterator[Seen]:
    pattern = r"\bfor [\w, ]+ in (?:enumerate\()?(\w+)\)?:\n(?:[^\n]*\n){0,3}?[ \t]+for [\w, ]+ in (?:enumerate\()?\1\b|\bfor \(const \w+ of (\w+)\) \{\n(?:[^\n]*\n){0,3}?[ \t]+for \(const \w+ of \2\)"
    for module, match in code.search(pattern) if code.reachability.is_program else ():
        if holds(module.node_at(match.start()), module.node_at(match.end() - 2)):
            yield at(module, match.start(), match[1] or match[2])


def local_disk(code: Review) -> Iterator[Seen]:
    pattern = r"\b(?:f|file|upload\w*|image|photo)\.save\(|\bmulter\(\{ ?dest|multer\.diskStorage\(|\bcopyfileobj\(\w+\.file"
    for module, match in list(code.search(pattern))[:1] if code.handlers and code.lacks(r"boto3|aws-sdk|cloudinary|google\.cloud|minio") else ():
        yield at(module, match.start())


def unlimited_upload(code: Review) -> Iterator[Seen]:
    if code.handlers and code.lacks(r"max_content_length|limits ?:|max_?(?:file|upload|body)|client_max_body|content.length"):
        for module, match in list(code.search(r"\brequest\.files\b|\bmulter\(|: UploadFile\b|\bbody \+= chunk"))[:1]:
            yield at(module, match.start())


def in_process_job(code: Review) -> Iterator[Seen]:
    pattern = r"\bBackgroundScheduler\(|\bcron\.schedule\(|^setInterval\(|\b(?:threading\.)?Thread\(target="
    for module, match in code.search(pattern, code.back_end) if code.handlers else ():
        if module not in code.reachability.unreached and (STARTS_A_SERVER.search(module.code) or code.importers[module.path]):
            yield at(module, match.start(), match[0].partition("(")[0])


def polling(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.service else ():
        loops = [node for node in module.nodes("loop") if re.match(r"while ?\(?(?:True|true)", module.code_of(node))]
        repeats = [node for node in loops if re.search(r"sleep|setTimeout", module.code_of(node))]
        for node in [*repeats, *(call.node for call in module.calls if call.callee == "setInterval")]:
            named = [found for word in re.findall(r"[\w.]+", module.code_of(node))[:200] for found in code.find(module, word)]
            text = module.code_of(node) + "".join(code.code_reached(each) for each in dict.fromkeys(named))
            source = "the database" if re.search(r"\bSELECT\b", text) and SQL.search(text) else "the file system" if READS_A_FILE.search(text) or re.search(r"listdir|readdir|glob\(|iterdir", text) else "the server" if module not in code.back_end and re.search(r"fetch\(|axios", text) else ""
            if source:
                yield at(module, node.start_byte, source)


def shared_files_between_languages(code: Review) -> Iterator[Seen]:
    users: dict[str, dict[bool, tuple[Module, int]]] = {}
    for module in code.back_end if code.is_self_contained else ():
        for match in re.finditer(r"""([\w-]+\.(?:jsonl?|csv|db|sqlite3?|txt|log|ndjson))["'`]|["'/](queue|jobs|spool|inbox|outbox|results)["']\)""", module.code):
            if not re.match(r"package|config|requirements|settings|res\.|manifest", name := match[1] or f"{match[2]}/") and re.search(r"open\(|File|_text\(|sqlite|listdir|readdir", module.code):
                users.setdefault(name, {}).setdefault(module.is_python, (module, match.start()))
    foreign = [path for path in code.product if path in code.others and path not in code.by_path and not path.endswith(".sql")]
    foreign += [path for path in code.others if path.endswith(".sh") and not re.search(r"deploy|backup|start|run|setup", path)]
    for name, sides in users.items():
        paths = [module.path for module, _ in sides.values()] + [path for path in foreign if name in code.others[path]]
        if len(paths) > 1:
            yield at(*next(iter(sides.values())), name, ticked(paths))


def no_rate_limit(code: Review) -> Iterator[Seen]:
    if code.service and code.handlers and code.lacks(r"rate.?limit|limiter|throttl|\b429\b|limit_req|slowapi|slow-down"):
        yield Seen(code.service.path)


def no_cache(code: Review) -> Iterator[Seen]:
    """Only where a read does the same costly work each time."""
    for route in code.routes if code.handlers and code.lacks(r"cach|memoi|redis|etag") else ():
        if route.method == "GET" and route.handler:
            calls = [call for each in code.reach(route.handler) for call in each.calls]
            reached = code.code_reached(route.handler)
            if any(is_http(call) or is_spawn(call) or _HEAVY.fullmatch(call.callee) for call in calls) or READS_A_FILE.search(reached) or "GROUP BY" in reached or any(_once_per_item(code, code.reach(route.handler), is_query)):
                yield at(route.module, route.handler.start)


def whole_file_in_memory(code: Review) -> Iterator[Seen]:
    pattern = r"\.readlines\(\)|\.read(?:_text)?\(\)\.split|\blist\(csv\.\w+\(|\blist\(reader\)|\breadFile(?:Sync)?\([^\n]*\)\s*(?:\.\w+\(\)\s*)?\.split\(|\b(?:upload|file)\w*\.read\(\)|memoryStorage\("
    for module, match in code.search(pattern, code.back_end) if code.reachability.is_program else ():
        nearby = module.code_around(match.start())
        if module.routine_at(match.start()) and re.search(r"(?i)\blog|csv|upload|events|records|rows|jsonl", nearby) and not re.search(r"(?i)config|\.env|template", nearby):
            yield at(module, match.start())


def linear_search(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.handlers else ():
        for name, _, adders in stores(code, module):
            held = re.escape(name)
            scan = rf"(?<![\w.]){held}\.(?:find|findIndex|filter|some)\(|\bfor [\w, ]+ in {held}(?:\.(?:values|items)\(\))?(?: if |:\s+if )|\bof {held}(?:\.values\(\))?\) \{{\s*if "
            for routine in module.routines if any(each in code.served for each in adders) else ():
                if routine in code.served and (found := re.search(scan, routine.code)):
                    yield at(module, routine.body.start_byte + found.start(), name)


def shared_scratch_file(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        for call in routine.calls:
            writes = call.name in ("writeFile", "writeFileSync", "save", "savefig") or (call.callee == "open" and re.search(r"[\"']wb?[\"']", call.code))
            path = routine.module.code_of(routine.module.variables.get(call.first)) or call.first if writes else ""
            if re.search(r"(?i)[\"'/](?:tmp|temp)\b|tmpdir\(\)|[\"'/](?:input|output|out)\.\w+[\"']", path) and not re.search(r"[{+%]|uuid|random", path):
                if not re.search(r"rename|replace\(", routine.code):
                    yield at(routine.module, call.start, call.first)


def sessions_in_memory(code: Review) -> Iterator[Seen]:
    for call in code.calls("session") if "express-session" in code.packages else ():
        if call.first.startswith("{") and not re.search(r"\bstore\b|\.\.\.", call.code):
            yield at(call.module, call.start)


def global_lock(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        for held in re.finditer(r"\bwith (\w*(?i:lock)):", routine.code):
            block = routine.module.node_at(routine.body.start_byte + held.start())
            calls = routine.module.calls_in(block) if held[1] in routine.module.variables else []
            if any(_waits(call) or _leads_to(code, call, _waits) for call in calls):
                yield at(routine.module, block.start_byte, held[1])


def _waits(call: Call) -> bool:
    return call.callee == "open" or is_query(call) or bool(_slow_work(call))


def no_retention(code: Review) -> Iterator[Seen]:
    pattern = r"INSERT INTO (\w*(?:events|logs?|metrics|checks|readings|clicks|history|samples|results|deliveries|views))\b"
    for module in code.back_end if code.service and code.lacks(r"delete from|truncate|retention|prune|purge") else ():
        if match := re.search(pattern, module.code):
            yield at(module, match.start(), match[1])


def local_broadcast(code: Review) -> Iterator[Seen]:
    pattern = r"\b(?:wss\.)?clients\.forEach\(|\bof (?:wss\.)?clients\)|\bio\.(?:sockets\.)?emit\("
    for module, match in code.search(pattern, code.back_end) if code.service and code.lacks("redis|adapter") else ():
        yield at(module, match.start())
