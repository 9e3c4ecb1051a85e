"""Where state is kept, and whether a second instance could share it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.inspector.review_code.effects import READS_A_FILE, WRITES_A_FILE, is_connection
from vetrepo.inspector.review_code.memory import stores
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.routes import STARTS_A_SERVER
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_A_STORE = re.compile(r"(?i)stor(?:e|age)|\bdb\b|database|repo|persist")
_SAVES_AN_UPLOAD = re.compile(
    r"\b(?:f|file|upload\w*|image|photo)\.save\(|\bmulter\(\{ ?dest|multer\.diskStorage\(|\bcopyfileobj\(\w+\.file"
)
_DATA_FILE = re.compile(
    r"""([\w-]+\.(?:jsonl?|csv|db|sqlite3?|txt|log|ndjson))["'`]"""
    r"""|["'/](queue|jobs|spool|inbox|outbox|results)["']\)"""
)
_TOUCHES_FILES = re.compile(r"open\(|File|_text\(|sqlite|listdir|readdir")


def file_as_database(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.reachability.is_program else ():
        is_a_store = _A_STORE.search(module.path) and module not in code.dead
        written = [
            it
            for it in module.routines
            if (it in code.served or is_a_store or (code.service and not code.handlers))
            and WRITES_A_FILE.search(it.code)
        ]
        if (
            written
            and any(READS_A_FILE.search(each.code) for each in code.modules)
            and not re.search(r"(?i)export|config|cache|report(?!s)", written[0].name)
        ):
            names = re.findall(r"""[\w.-]+\.(?:jsonl?|csv|pkl|pickle|ya?ml|ndjson)(?=["'`])""", module.code)
            how = (
                "appended to and read back whole"
                if re.search(r"[\"']a[\"']|appendFile", written[0].code)
                else "read and rewritten whole"
            )
            yield at(module, written[0].start, f" ({ticked(names, 3)})" if names else "", how)


def memory_as_database(code: Review) -> Iterator[Seen]:
    saves_nothing = code.reachability.is_program and code.lacks(r"open\(|write|sql|mongo|redis|dump|shelve|prisma")
    for module in code.back_end if code.service or saves_nothing else ():
        is_a_store = saves_nothing and _A_STORE.search(module.path)
        kept = [
            (name, position)
            for name, position, adders in stores(code, module)
            if is_a_store
            or (any(it in code.served for it in adders) and not re.search(r"(?i)cache|memo(?!ry)", name))
            or (not code.handlers and re.search(r"(?i)seen|sent|state|done|processed|last", name))
        ]
        if kept:
            yield at(module, kept[0][1], ticked(name for name, _ in kept), module.path)


def sqlite_in_service(code: Review) -> Iterator[Seen]:
    if code.handlers and code.lacks(r"psycopg|asyncpg|mysql|[\"']pg[\"']|database_ur[il][\"']|dj_database"):
        pattern = (
            r"""sqlite3\.(?:connect|Database)\(|["']sqlite:///|["']django\.db\.backends\.sqlite3"""
            r"""|require\(["']better-sqlite3|from ["']better-sqlite3"""
        )
        for module, match in code.first(pattern):
            yield at(module, match.start())


def connection_per_request(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        is_kept = re.search(r"\bglobal |if \(!|is None|if not _|_local\b", routine.code) and not re.search(
            r"\bg\.", routine.code
        )
        if not is_kept and not any("cache" in each for each in routine.decorators):
            for call in list(filter(is_connection, routine.calls))[:1]:
                yield at(routine.module, call.start, call.callee)


def shared_connection(code: Review) -> Iterator[Seen]:
    for module in code.back_end if code.handlers else ():
        for name, value in module.variables.items():
            if (
                re.match(
                    r"(?:sqlite3|psycopg2?|pymysql)\.connect\(|mysql\.createConnection\(|new (?:pg\.)?Client\(",
                    module.code_of(value),
                )
                and any(map(is_connection, module.calls_in(value)))
                and module.routines
            ):
                yield at(module, value.start_byte, name)


def local_disk(code: Review) -> Iterator[Seen]:
    if code.handlers and code.lacks(r"boto3|aws-sdk|cloudinary|google\.cloud|minio|firebase/storage"):
        yield from (at(module, match.start()) for module, match in code.first(_SAVES_AN_UPLOAD))


def in_process_job(code: Review) -> Iterator[Seen]:
    pattern = r"\bBackgroundScheduler\(|\bcron\.schedule\(|^setInterval\(|\b(?:threading\.)?Thread\(target="
    for module, match in code.search(pattern, code.back_end) if code.handlers else ():
        if module not in code.dead and (STARTS_A_SERVER.search(module.code) or code.importers[module.path]):
            yield at(module, match.start(), match[0].partition("(")[0])


def shared_files_between_languages(code: Review) -> Iterator[Seen]:
    users: dict[str, dict[bool, tuple[Module, int]]] = defaultdict(dict)
    for module in code.back_end if code.is_self_contained else ():
        for match in _DATA_FILE.finditer(module.code) if _TOUCHES_FILES.search(module.code) else ():
            if not re.match(r"package|config|requirements|settings|res\.|manifest", name := match[1] or f"{match[2]}/"):
                users[name].setdefault(module.is_python, (module, match.start()))
    foreign = [it for it in code.product if it in code.others and it not in code.by_path and not it.endswith(".sql")]
    foreign += [it for it in code.others if it.endswith(".sh") and not re.search(r"deploy|backup|start|run|setup", it)]
    for name, sides in users.items():
        paths = [module.path for module, _ in sides.values()] + [path for path in foreign if name in code.others[path]]
        if len(paths) > 1:
            yield at(*next(iter(sides.values())), name, ticked(paths))


def shared_scratch_file(code: Review) -> Iterator[Seen]:
    for routine in code.served:
        for call in routine.calls:
            writes = call.name in ("writeFile", "writeFileSync", "save", "savefig") or (
                call.callee == "open" and re.search(r"[\"']wb?[\"']", call.code)
            )
            path = routine.module.code_of(routine.module.variables.get(call.first)) or call.first if writes else ""
            if (
                re.search(r"(?i)[\"'/](?:tmp|temp)\b|tmpdir\(\)|[\"'/](?:input|output|out)\.\w+[\"']", path)
                and not re.search(r"[{+%]|uuid|random", path)
                and not re.search(r"rename|replace\(", routine.code)
            ):
                yield at(routine.module, call.start, call.first)


def sessions_in_memory(code: Review) -> Iterator[Seen]:
    for call in code.calls("session") if "express-session" in code.packages else ():
        if call.first.startswith("{") and not re.search(r"\bstore\b|\.\.\.", call.code):
            yield at(call.module, call.start)
