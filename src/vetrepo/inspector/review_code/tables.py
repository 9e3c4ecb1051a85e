"""Tables and fields that nothing uses, and writes that never reach them."""

import re
from collections.abc import Iterator

from vetrepo.inspector.review_code.effects import SQL
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked

_TABLE_NAME = re.compile(r"(?i:CREATE TABLE (?:IF NOT EXISTS )?)[\"`]?(\w+)")
_TABLE = re.compile(r"CREATE TABLE (?:IF NOT EXISTS )?(\w+)\s*\(([^;\"`]{1,2000})")
_COLUMN = re.compile(r"(?:^|,)\s*([a-z]\w+) [A-Z]")
_DATA_CLASS = re.compile(r"@dataclass[^\n]*\nclass (\w+):((?:\n(?: [^\n]*)?)+)")
_OPTIONAL_FIELD = re.compile(r"(?m)^    ([a-z]\w+): .* = ")
_GENERATE_THEIR_QUERIES = ("go", "java", "rust", "csharp", "php", "ruby")
_OPENS_A_CONNECTION = re.compile(r"(?m)^[ \t]*(\w+) = [\w.]*(?:connect|get_db|get_conn)\w*\(")
_COMMITS_BY_ITSELF = r"autocommit|isolation_level|(?:teardown|after_request)[\s\S]{0,300}commit"


def unused_field(code: Review) -> Iterator[Seen]:
    """A column of a table, or a field of a data class, whose name occurs nowhere else."""
    for path, text in code.back_end_and_schemas.items() if code.is_whole and code.reachability.is_program else ():
        for holders, fields in ((_TABLE, _COLUMN), (_DATA_CLASS, _OPTIONAL_FIELD)):
            for holder in holders.finditer(text):
                names = [name for name in fields.findall(holder[2]) if not re.match(r"id$|created|updated", name)]
                unused = [name for name in names if code.mentions[name] == 1]
                is_filled_whole = re.search(rf"INTO {holder[1]} (?:VALUES|SET \?)", code.everything)
                if unused and not is_filled_whole:
                    yield in_text(path, text, holder.start(), ticked(unused), holder[1])


def unused_table(code: Review) -> Iterator[Seen]:
    if any(file.language in _GENERATE_THEIR_QUERIES for file in code.product.values()):
        return
    if not SQL.search(code.everything) or not code.lacks(r"sqlalchemy|sequelize|prisma|knex|django"):
        return
    for path, text in code.texts.items():
        for table in _TABLE_NAME.finditer(text) if "create" in text.lower() else ():
            uses = re.findall(rf"(?i)\b(FROM|JOIN|INTO|UPDATE) [\"`]?(?:{table[1]}\b|\$?\{{)", code.everything)
            if not uses:
                yield in_text(path, text, table.start(), table[1], "never read or written")
            elif {verb.upper() for verb in uses} == {"INTO"} and code.reachability.is_program:
                yield in_text(path, text, table.start(), table[1], "written and never read")


def uncommitted_write(code: Review) -> Iterator[Seen]:
    if not {"sqlite3", "psycopg2"} & code.packages.keys() or not code.lacks(_COMMITS_BY_ITSELF):
        return
    for call in code.calls("execute", "executemany"):
        routine = call.module.routine_at(call.start)
        writes = call.module.is_python and re.match(r"\W*f?\W*(?:INSERT|UPDATE|DELETE) ", call.first)
        if routine and writes and (opens := _OPENS_A_CONNECTION.search(routine.code)):
            is_outermost = routine in code.handlers or f"{opens[1]}.close()" in routine.code
            if is_outermost and not re.search(r"commit|\bwith ", code.code_reached(routine)):
                yield at(call.module, call.start)
