"""What a call does to the world outside the process, as far as its name and its file's imports tell."""

import re

from vetrepo.code.outline import Call

SQL = re.compile(
    r"\b(?:SELECT\s[^;]{1,400}?\sFROM\s|INSERT (?:OR \w+ )?INTO\s|UPDATE\s\S{1,60}\sSET\s|DELETE FROM\s"
    r"|select (?:\*|count\()[^;]{0,40}? from\s|insert into \w+ ?(?:\(|values)"
    r"|delete from \w+ where|update \w+ set \w+ ?=)"
)
WRITES_ROWS = re.compile(r"\b(?:INSERT (?:OR \w+ )?INTO|UPDATE\s\S{1,60}\sSET|DELETE FROM)\b")
READS_BODY = re.compile(
    r"\brequest\.(?:get_json\(|json\b|form\b|POST\b|body\b|data\b)|\breq\.(?:body\b|json\()|\bself\.rfile\.read\("
)
INPUT = re.compile(
    rf"{READS_BODY.pattern}|\brequest\.(?:args|GET|files|FILES|values|query|params)"
    r"|\breq\.(?:query|params|url|files?)\b"
)
LOCKS = re.compile(r"(?i)(?<![bc])lock|mutex|semaphore|transaction|atomic|\bBEGIN\b|FOR.UPDATE")
WRITES_A_FILE = re.compile(
    r"\b(?:json|pickle|yaml)\.(?:safe_)?dump\(|\bwriteFile(?:Sync)?\([^;]{0,200}?JSON\.stringify"
    r"|\bJSON\.stringify\([\s\S]{0,200}?\b(?:write|append)File(?:Sync)?\(|\bjson\.dumps\([\s\S]{0,200}?\.write_text\("
    r"|(?<!wfile)(?<!stdout)(?<!stdin)(?<!writer)\.write(?:_text)?\(\s*json\.dumps|\bcsv\.(?:writer"
    r"|DictWriter)\(\s*(?:f|fh|fp|file|handle)\b|\bshelve\.open\("
    r"|\bappendFile(?:Sync)?\([^;]{0,200}?JSON\.stringify"
)
READS_A_FILE = re.compile(
    r"\b(?:json|pickle|yaml)\.(?:safe_)?load\(|\bjson\.loads\([^\n]{0,80}(?:(?<!rfile)\.read"
    r"|line)|\bcsv\.(?:reader|DictReader)\("
    r"|\bJSON\.parse\([^;]{0,80}?readFile|\breadFile(?:Sync)?\([\s\S]{0,300}?JSON\.parse|\bshelve\.open\("
)

_HTTP = re.compile(
    r"(?:requests|httpx|axios|got|superagent)\.(?:get|post|put|patch|delete|head|request)|https?\.(?:get|request)"
    r"|(?:urllib\.)?(?:request\.)?urlopen|fetch|axios"
)
_CONNECTS = re.compile(
    r"(?:sqlite3|aiosqlite|psycopg2?|pymysql|MySQLdb|mysql\.connector|asyncpg"
    r"|pyodbc)\.connect|(?:redis\.)?(?:Strict)?Redis"
    r"|(?:\w+\.)?MongoClient(?:\.connect)?|mysql2?\.createConnection|sqlite3\.Database|(?:sqlalchemy\.)?create_engine"
    r"|PrismaClient|pg\.(?:Client|Pool)|redis\.createClient|pika\.BlockingConnection"
)
_CONNECTS_WITH = {"Client": r"['\"]pg['\"]", "Pool": r"['\"]pg['\"]", "Database": "sqlite", "DatabaseSync": "sqlite"}
_ORM = re.compile(
    r"[A-Z]\w+\.(?:objects\.(?:get|filter|all|create|count)|query\.(?:get\w*|filter\w*|all|count)"
    r"|find(?:One|ById|All|ByPk|ByIdAndUpdate)?|countDocuments)|(?:\w+\.)?prisma\.\w+\.\w+"
    r"|\w+(?:\.\w+)*\.(?:find|insert|update)_one"
    r"|(?:db\.)?session\.(?:query|scalars?)|db\.(?:query|session\.get)|db\.collection\([^()]*\)\.\w+"
)
_SPAWNS = re.compile(
    r"subprocess\.(?:run|call|check_output|check_call|Popen)|os\.(?:system|popen)|(?:child_process|cp)\.\w+"
)
_SPAWNS_IN_NODE = ("exec", "execSync", "execFile", "execFileSync", "spawn", "spawnSync", "fork", "execAsync")


def is_http(call: Call) -> bool:
    if call.callee == "fetch" and (call.module.is_python or any(it.name == "fetch" for it in call.module.routines)):
        return False
    return bool(_HTTP.fullmatch(call.callee))


def is_connection(call: Call) -> bool:
    sign = _CONNECTS_WITH.get(call.callee)
    return bool(re.search(sign, call.module.code) if sign else _CONNECTS.fullmatch(call.callee))


def is_query(call: Call) -> bool:
    takes_sql = call.name in ("execute", "query", "all", "get", "run", "prepare", "fetch", "fetchrow", "raw", "exec")
    is_on_a_cursor = call.name == "execute" and re.search(r"cur|conn|db|^c\.", call.callee)
    if is_on_a_cursor or (takes_sql and SQL.search(call.first)):
        return True
    return bool(_ORM.fullmatch(call.callee)) and "=>" not in call.first and not call.callee.partition(".")[0].isupper()


def is_spawn(call: Call) -> bool:
    return bool(_SPAWNS.fullmatch(call.callee)) or (
        call.callee in _SPAWNS_IN_NODE and "child_process" in call.module.code
    )


def is_sleep(call: Call) -> bool:
    return call.callee in ("time.sleep", "sleep", "asyncio.sleep")


def is_discarded(call: Call) -> bool:
    """It is a statement of its own, so its result is neither used nor awaited."""
    return call.node.parent is not None and call.node.parent.type == "expression_statement"
